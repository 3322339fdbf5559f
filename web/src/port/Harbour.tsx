import type { CrossingRow, DockRow, PortView, PricedOrder, ShipRow } from "../api/schema";
import {
  ActionButton,
  Actions,
  type Column,
  Empty,
  Icon,
  Name,
  nameOf,
  Panel,
  plural,
  Table,
} from "../ui";
import { dragFrom, dropFor } from "./dragging";
import { invoiceColumns } from "./invoice";
import css from "./port.module.css";

interface HarbourProps {
  view: PortView;
  onChoose: (ship: number) => void;
  onPick: (good: string) => void;
}

export function Harbour({ view, onChoose, onPick }: HarbourProps) {
  return (
    <div class="stack">
      <Panel title="Ships in port">
        {view.ships.length === 0 && (
          <Empty>
            {view.closed
              ? "No ship may call here."
              : "No ship of yours is in port, and the port buys only cargo. Select one and press E."}
          </Empty>
        )}
        <div class="stack">
          {view.ships.map((ship) =>
            ship.id === view.chosen ? (
              <ChosenShip key={ship.id} ship={ship} sales={view.sales} onPick={onPick} />
            ) : (
              <button key={ship.id} type="button" class="card" onClick={() => onChoose(ship.id)}>
                <Name id={ship.type} icon plain /> <span class="muted">{listed(ship.cargo)}</span>
              </button>
            ),
          )}
        </div>
      </Panel>
      <Panel title="On the docks">
        {view.docks.length === 0 && <Empty>Nobody is waiting.</Empty>}
        <ul class={css.docks}>
          {view.docks.map((person) => (
            <Person key={person.id} person={person} />
          ))}
        </ul>
      </Panel>
      {view.crossings.length > 0 && (
        <Panel title="On the crossing">
          <ul>
            {view.crossings.map((ship) => (
              <Crossing key={ship.id} ship={ship} />
            ))}
          </ul>
        </Panel>
      )}
    </div>
  );
}

function listed(cargo: Record<string, number>): string {
  const lots = Object.entries(cargo).map(([good, tons]) => `${tons} ${nameOf(good).toLowerCase()}`);
  return lots.join(", ") || "no cargo";
}

function ChosenShip(props: {
  ship: ShipRow;
  sales: PricedOrder[];
  onPick: (good: string) => void;
}) {
  const { ship, sales } = props;
  const columns: Column<PricedOrder>[] = [
    {
      title: "Aboard",
      cell: ({ good, tons }) => (
        <button type="button" class={css.pick} onClick={() => props.onPick(good)}>
          <Name id={good} icon plain /> {tons !== ship.cargo[good] && `${tons} of `}
          {ship.cargo[good]}
        </button>
      ),
    },
    ...invoiceColumns<PricedOrder>(({ action }) => !action.refusal),
    {
      title: "Trade",
      numeric: true,
      cell: ({ action, tons }) => (
        <ActionButton action={action} small>
          Sell {tons}
        </ActionButton>
      ),
    },
  ];
  return (
    <div class={`card chosen stack ${css.ship}`} {...dropFor("buy")}>
      <div class="row">
        <Icon id={ship.type} size={2} />
        <h3>{nameOf(ship.type)}</h3>
        <span class="muted">{ship.state}</span>
      </div>
      <Table
        label="Cargo"
        columns={columns}
        rows={sales}
        rowKey={(sale) => sale.good}
        rowProps={(sale) => dragFrom("sell", sale.action)}
        empty="No cargo. Buy goods here, or load what you would sell in a settlement."
      />
      <div class="row">
        {sales.length > 0 && <ActionButton action={ship.sell_all} shortcut="u" />}
        {ship.departures.map((action, place) => (
          <ActionButton
            key={action.label}
            action={action}
            look={place === 0 ? "primary" : "plain"}
            shortcut={place === 0 ? "s" : null}
          />
        ))}
      </div>
    </div>
  );
}

function Person({ person }: { person: DockRow }) {
  const role = nameOf(person.type).toLowerCase();
  const isNamed = nameOf(person.profession).toLowerCase().includes(role);
  const hasRole = person.profession && person.type !== "colonist" && !isNamed;
  return (
    <li>
      <div class="row spread">
        <span>
          <Name id={person.profession || person.type} icon />
          <span class="muted">
            {hasRole && ` as ${role}`}, {person.state}
          </span>
        </span>
        <Actions of={person.moves} />
      </div>
      {person.roles.length > 0 && (
        <details>
          <summary>Equip as…</summary>
          <Actions of={person.roles} />
        </details>
      )}
    </li>
  );
}

function Crossing({ ship }: { ship: CrossingRow }) {
  return (
    <li>
      <Name id={ship.type} icon /> {ship.inbound ? "arrives here" : "makes landfall"} in{" "}
      {plural(ship.turns, "turn")}
      <span class="muted">
        : {listed(ship.cargo)}
        {ship.passengers > 0 && `, ${plural(ship.passengers, "passenger")}`}
      </span>
    </li>
  );
}
