import type { CrossingRow, DockRow, PortView, PricedOrder, ShipRow } from "../api/schema";
import {
  ActionButton,
  Actions,
  Button,
  type Column,
  Empty,
  formatNumber,
  Icon,
  Jump,
  KeyCap,
  Name,
  nameOf,
  Panel,
  rich,
  Table,
  t,
  useGroup,
} from "../ui";
import { dragFrom, dropFor } from "./dragging";
import { invoiceColumns } from "./invoice";
import css from "./port.module.css";

const LOT_KEYS = "123456789";
/** For the ways of sailing, in the order in which they are offered. */
const SAILING_KEYS = "sqwert";

interface HarbourProps {
  view: PortView;
  onChoose: (ship: number) => void;
  onPick: (good: string) => void;
}

export function Harbour({ view, onChoose, onPick }: HarbourProps) {
  const inOrder = view.ships.map(({ id }) => id).toSorted((a, b) => a - b);
  const chooseNext = () => onChoose(inOrder.find((id) => id > view.chosen) ?? inOrder[0] ?? 0);
  return (
    <div class={`stack ${css.harbour}`}>
      {" "}
      <Panel
        title={t("port-ships")}
        aside={
          view.ships.length > 1 && (
            <Button
              label={t("port-next-ship")}
              small
              class="keyed"
              shortcut="n"
              onPress={chooseNext}
            />
          )
        }
      >
        {view.ships.length === 0 && (
          <Empty>{view.closed ? t("port-closed") : t("port-no-ship")}</Empty>
        )}
        <div class="stack">
          {view.ships.map((ship) =>
            ship.id === view.chosen ? (
              <ChosenShip key={ship.id} ship={ship} sales={view.sales} onPick={onPick} />
            ) : (
              <button
                key={ship.id}
                type="button"
                class={`card ${css.otherShip}`}
                onClick={() => onChoose(ship.id)}
              >
                <Name id={ship.type} icon plain />{" "}
                <span class="muted">{cargoText(ship.cargo)}</span>
              </button>
            ),
          )}
        </div>
      </Panel>
      <Panel title={t("port-docks")} aside={view.docks.length > 0 && <Jump shortcut="d" />}>
        {view.docks.length === 0 && <Empty>{t("port-docks-empty")}</Empty>}
        <ul ref={useGroup<HTMLUListElement>()} class={css.docks}>
          {view.docks.map((person) => (
            <Person key={person.id} person={person} />
          ))}
        </ul>
      </Panel>
      {view.crossings.length > 0 && (
        <Panel title={t("port-crossing")}>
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

function cargoText(cargo: Record<string, number>): string {
  const lots = Object.entries(cargo).map(([good, tons]) => t("port-lot", { tons, good }));
  return lots.join(", ") || t("port-no-cargo");
}

function ChosenShip(props: {
  ship: ShipRow;
  sales: PricedOrder[];
  onPick: (good: string) => void;
}) {
  const { ship, sales } = props;
  const columns: Column<PricedOrder>[] = [
    {
      title: t("port-aboard"),
      cell: ({ good, tons }) => (
        <button type="button" class={css.pick} onClick={() => props.onPick(good)}>
          <Name id={good} icon plain />{" "}
          {tons === ship.cargo[good]
            ? formatNumber(tons)
            : t("port-tons-of", { tons, held: ship.cargo[good] ?? 0 })}
        </button>
      ),
    },
    ...invoiceColumns<PricedOrder>(({ action }) => !action.refusal),
    {
      title: t("port-trade"),
      numeric: true,
      cell: (sale) => {
        const shortcut = LOT_KEYS[sales.indexOf(sale)];
        return (
          <ActionButton action={sale.action} small shortcut={shortcut}>
            {t("port-sell", { tons: sale.tons })}
            <KeyCap of={shortcut} />
          </ActionButton>
        );
      },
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
        label={t("port-cargo")}
        columns={columns}
        rows={sales}
        rowKey={(sale) => sale.good}
        rowProps={(sale) => dragFrom("sell", sale.action)}
        empty={t("port-hold-empty")}
      />
      <div class="row">
        {sales.length > 0 && <ActionButton action={ship.sell_all} shortcut="u" />}
        {ship.departures.map((action, place) => (
          <ActionButton
            key={action.label}
            action={action}
            look={place === 0 ? "primary" : "plain"}
            shortcut={SAILING_KEYS[place] ?? null}
          />
        ))}
      </div>
    </div>
  );
}

function Person({ person }: { person: DockRow }) {
  const isNamed = person.profession.includes(person.type);
  const hasRole = person.profession && person.type !== "colonist" && !isNamed;
  return (
    <li>
      <div class="row spread">
        <span>
          <Name id={person.profession || person.type} icon />
          <span class="muted">
            {hasRole && ` ${t("port-as-role", { role: person.type })}`}, {person.state}
          </span>
        </span>
        <Actions of={person.moves} />
      </div>
      {person.roles.length > 0 && (
        <details>
          <summary>{t("port-equip")}</summary>
          <Actions of={person.roles} />
        </details>
      )}
    </li>
  );
}

function Crossing({ ship }: { ship: CrossingRow }) {
  return (
    <li>
      {rich(
        ship.inbound ? "port-arrives" : "port-makes-landfall",
        { ship: <Name id={ship.type} icon /> },
        { turns: ship.turns },
      )}
      <span class="muted">
        : {cargoText(ship.cargo)}
        {ship.passengers > 0 && `, ${t("port-passengers", { count: ship.passengers })}`}
      </span>
    </li>
  );
}
