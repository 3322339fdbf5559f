import { send, useView } from "../api";
import type { ConvoyRow, SuppliesView } from "../api/schema";
import { ActionButton, Icon, Meter, nameOf, Panel, Select, showOnMap, Table, t } from "../ui";
import { Hitches, Tons, WarehouseLink } from "./parts";
import css from "./trade.module.css";

/** Where each good is gathered and stored. */
export function Warehouses() {
  const view = useView("flows");
  if (!view) return null;
  return (
    <Panel
      title={t("trade-warehouses")}
      aside={t("trade-next-gathering", { turns: view.next_gathering })}
    >
      <Table
        label={t("trade-warehouses")}
        rows={view.warehouses}
        rowKey={(site) => site.id}
        columns={[
          {
            title: t("trade-place"),
            sortBy: (site) => site.name,
            cell: (site) => (
              <span class="with-icon">
                <Icon id={site.is_outpost ? "outpost" : "settlement"} labelled />
                <WarehouseLink id={site.id} name={site.name} />
              </span>
            ),
          },
          {
            title: t("trade-land"),
            sortBy: (site) => site.land,
            cell: (site) => (site.land ? nameOf(site.land) : t("trade-no-land")),
          },
          {
            title: t("trade-gathers-per", { turns: view.gathering_turns }),
            cell: (s) => <Tons of={s.gathers} />,
          },
          { title: t("trade-stores"), cell: (site) => <Tons of={site.stock} /> },
          { title: t("trade-launches"), cell: (site) => site.launches.map(nameOf).join(", ") },
          {
            title: t("trade-lacks"),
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
      <Panel title={t("trade-under-way")}>
        <Table
          label={t("trade-convoys")}
          empty={t("trade-no-convoys")}
          rows={view.convoys}
          rowKey={(convoy) => convoy.id}
          columns={[
            { title: t("trade-carrier"), cell: (convoy) => <Carrier convoy={convoy} /> },
            { title: t("trade-cargo"), cell: (convoy) => <Tons of={convoy.cargo} /> },
            {
              title: t("trade-from"),
              sortBy: (convoy) => convoy.origin,
              cell: (convoy) => convoy.origin || "–",
            },
            {
              title: t("trade-to"),
              sortBy: (c) => c.destination,
              cell: (convoy) => convoy.destination,
            },
            {
              title: t("trade-arrives"),
              sortBy: (convoy) => convoy.turns,
              cell: ({ hitch, turns, cargo }) => {
                if (hitch) return <Hitches of={[hitch]} />;
                if (turns) return t("trade-in-turns", { turns });
                return Object.keys(cargo).length ? t("trade-there") : t("trade-awaits-load");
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
    <Panel title={t("trade-supply-ships")}>
      <div class="stack">
        <p>{t("trade-credits-about", { needed: view.needed, tons: view.tons })}</p>
        <Meter label={t("trade-credits")} value={view.credits} max={view.needed} />
        <Hitches of={view.hitch ? [view.hitch] : []} />
        <fieldset class={css.standingOrder}>
          <legend>{t("trade-they-carry")}</legend>
          {view.kinds.map(({ action, chosen }) => (
            <ActionButton key={action.label} action={action} pressed={chosen} small />
          ))}
        </fieldset>
        <label class="row">
          {t("trade-bound-for")}
          <Select
            value={String(view.destination)}
            options={[
              { value: "0", label: t("trade-neediest") },
              ...view.colonies.map(({ id, name }) => ({ value: String(id), label: name })),
            ]}
            onPick={(id) => sendTo(Number(id))}
          />
        </label>
      </div>
    </Panel>
  );
}
