import { send, useView } from "../api";
import type { ConvoyRow, SuppliesView } from "../api/schema";
import { ActionButton, Icon, Meter, nameOf, Panel, plural, Select, showOnMap, Table } from "../ui";
import { Hitches, Tons, WarehouseLink } from "./parts";
import css from "./trade.module.css";

/** Where each good is gathered and stored. */
export function Warehouses() {
  const view = useView("flows");
  if (!view) return null;
  return (
    <Panel title="Warehouses" aside={`Next gathering in ${plural(view.next_gathering, "turn")}`}>
      <Table
        label="Warehouses"
        rows={view.warehouses}
        rowKey={(site) => site.id}
        columns={[
          {
            title: "Place",
            sortBy: (site) => site.name,
            cell: (site) => (
              <span class="with-icon">
                <Icon id={site.is_outpost ? "outpost" : "settlement"} labelled />
                <WarehouseLink id={site.id} name={site.name} />
              </span>
            ),
          },
          {
            title: "Land",
            sortBy: (site) => site.land,
            cell: (site) => (site.land ? nameOf(site.land) : "No land"),
          },
          {
            title: `Gathers per ${view.gathering_turns} turns`,
            cell: (s) => <Tons of={s.gathers} />,
          },
          { title: "Stores", cell: (site) => <Tons of={site.stock} /> },
          { title: "Launches", cell: (site) => site.launches.map(nameOf).join(", ") },
          {
            title: "Lacks",
            cell: (site) => (site.hitches.length ? <Hitches of={site.hitches} /> : "–"),
          },
        ]}
      />
    </Panel>
  );
}

/** What is under way, and the supply ships that imports earn. */
export function Convoys() {
  const view = useView("flows");
  if (!view) return null;
  return (
    <div class={`columns ${css.convoys}`}>
      <Panel title="Under way">
        <Table
          label="Wagons and fleets"
          empty="Nothing is under way. Supply a market, and wagons and fleets set out by themselves."
          rows={view.convoys}
          rowKey={(convoy) => convoy.id}
          columns={[
            { title: "Carrier", cell: (convoy) => <Carrier convoy={convoy} /> },
            { title: "Cargo", cell: (convoy) => <Tons of={convoy.cargo} /> },
            {
              title: "From",
              sortBy: (convoy) => convoy.origin,
              cell: (convoy) => convoy.origin || "–",
            },
            { title: "To", sortBy: (c) => c.destination, cell: (convoy) => convoy.destination },
            {
              title: "Arrives",
              sortBy: (convoy) => convoy.turns,
              cell: ({ hitch, turns, cargo }) => {
                if (hitch) return <Hitches of={[hitch]} />;
                if (turns) return `In ${plural(turns, "turn")}`;
                return Object.keys(cargo).length ? "There" : "Waiting for a load";
              },
            },
          ]}
        />
      </Panel>
      <Supplies view={view.supplies} />
    </div>
  );
}

function Carrier({ convoy }: { convoy: ConvoyRow }) {
  return (
    <button type="button" class="link with-icon" onClick={() => showOnMap(convoy.tile)}>
      <Icon id={convoy.type} />
      {nameOf(convoy.type)}
    </button>
  );
}

function Supplies({ view }: { view: SuppliesView }) {
  const sendTo = (destination: number) =>
    send({ do: "choose_supplies", good: view.good, destination });
  return (
    <Panel title="Supply ships">
      <div class="stack">
        <p>
          Each ton of a distant land’s goods brought home earns a credit. At {view.needed}, a wharf
          sends {view.tons} tons of supplies to a colony.
        </p>
        <Meter label="Credits" value={view.credits} max={view.needed} />
        <Hitches of={view.hitch ? [view.hitch] : []} />
        <fieldset class={css.standingOrder}>
          <legend>They carry</legend>
          {view.kinds.map(({ action, chosen }) => (
            <ActionButton key={action.label} action={action} pressed={chosen} small />
          ))}
        </fieldset>
        <label class="row">
          Bound for
          <Select
            value={String(view.destination)}
            options={[
              { value: "0", label: "The colony that has least" },
              ...view.colonies.map(({ id, name }) => ({ value: String(id), label: name })),
            ]}
            onPick={(id) => sendTo(Number(id))}
          />
        </label>
      </div>
    </Panel>
  );
}
