import type { CrossingRow, Deal, DockRow, PortView, ShipRow } from "../api/schema";
import { ActionButton, Empty, formatNumber, Icon, Name, nameOf, Panel, plural } from "../ui";
import { dragFrom, dropFor } from "./dragging";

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
        <ul class="bare-list port-docks">
          {view.docks.map((person) => (
            <Person key={person.id} person={person} />
          ))}
        </ul>
      </Panel>
      {view.crossings.length > 0 && (
        <Panel title="On the crossing">
          <ul class="bare-list">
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
  const lots = Object.entries(cargo).map(([good, tons]) => `${tons} ${nameOf(good)}`);
  return lots.join(", ") || "no cargo";
}

function ChosenShip(props: { ship: ShipRow; sales: Deal[]; onPick: (good: string) => void }) {
  const { ship, sales } = props;
  return (
    <div class="card chosen stack port-ship" {...dropFor("buy")}>
      <div class="row">
        <Icon id={ship.type} size={2} />
        <h3>{nameOf(ship.type)}</h3>
        <span class="muted">{ship.state}</span>
      </div>
      {sales.length === 0 ? (
        <Empty>No cargo. Buy goods here, or load what you would sell in a settlement.</Empty>
      ) : (
        <table class="ledger" aria-label="Cargo">
          <thead>
            <tr>
              <th scope="col">Aboard</th>
              {["Gross", "Tax", "Net", "Trade"].map((title) => (
                <th key={title} scope="col" class="numeric">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sales.map(({ good, tons, invoice, action }) => (
              <tr key={good} {...dragFrom("sell", action)}>
                <td>
                  <button type="button" class="port-pick" onClick={() => props.onPick(good)}>
                    {ship.cargo[good]} <Name id={good} icon plain />
                  </button>
                </td>
                <td class="numeric">{formatNumber(invoice.gross)}</td>
                <td class="numeric">{formatNumber(invoice.tax)}</td>
                <td class="numeric">
                  <strong>{formatNumber(invoice.net)}</strong>
                </td>
                <td class="numeric">
                  <ActionButton action={action} small>
                    Sell {tons}
                  </ActionButton>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <div class="row">
        {sales.length > 0 && <ActionButton action={ship.sell_all} shortcut="u" />}
        {ship.departures.map((action, place) => (
          <ActionButton
            key={action.label}
            action={action}
            look="primary"
            shortcut={place === 0 ? "s" : null}
          />
        ))}
      </div>
    </div>
  );
}

function Person({ person }: { person: DockRow }) {
  const hasRole = person.profession && person.type !== "colonist";
  return (
    <li>
      <div class="row spread">
        <span>
          <Name id={person.profession || person.type} icon />
          <span class="muted">
            {hasRole && ` as ${nameOf(person.type).toLowerCase()}`}, {person.state}
          </span>
        </span>
        <span class="row">
          {person.moves.map((action) => (
            <ActionButton key={action.label} action={action} small />
          ))}
        </span>
      </div>
      {person.roles.length > 0 && (
        <details>
          <summary>Equip as…</summary>
          <div class="row">
            {person.roles.map((action) => (
              <ActionButton key={action.label} action={action} small />
            ))}
          </div>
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
