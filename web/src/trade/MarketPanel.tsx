import { useState } from "preact/hooks";
import { send, useCheck, useView } from "../api";
import type { MarketView } from "../api/schema";
import { ActionButton, Button, Emblem, Figure, nameOf, onEnter, Panel, plural, Table } from "../ui";
import { type MarketId, Shares } from "./Board";
import { Hitches, WarehouseLink } from "./parts";
import css from "./trade.module.css";

/** The chosen market: the one action that supplies it, its order, its sellers and its sources. */
export function MarketPanel({ market }: { market: MarketId }) {
  const view = useView("market", market);
  if (!view) return <div />;
  const { cell } = view;
  return (
    <Panel title={`${nameOf(cell.good)} in the ${nameOf(view.land)}`} class={css.marketPanel}>
      <div class="stack">
        <p class="row">
          <span>
            Demand <Figure of={view.demand} label="Tons a turn" /> a turn
          </span>
          <span>Base price {view.base_price}</span>
          <span>Now {cell.price.toFixed(1)}</span>
        </p>
        <div class="row spread">
          {view.supply ? (
            <ActionButton action={view.supply} look="primary" icon="treasure_fleet" />
          ) : (
            <strong class="good">
              Supplied automatically{view.under_way > 0 && `: ${view.under_way} tons under way`}
            </strong>
          )}
          {view.cancel && <ActionButton action={view.cancel} small />}
        </div>
        <Hitches of={view.hitches} mendable />
        <Order key={`${view.land}/${cell.good}`} view={view} />
        <Sellers view={view} />
        {view.sources.length > 0 && (
          <Table
            label="Your sources"
            rows={view.sources}
            rowKey={(source) => source.settlement}
            columns={[
              { title: "Source", cell: (s) => <WarehouseLink id={s.settlement} name={s.name} /> },
              { title: `Per ${view.gathering_turns} turns`, numeric: true, cell: (s) => s.gathers },
              { title: "Stored", numeric: true, cell: (s) => s.stock },
              { title: "Way", cell: (s) => s.way },
            ]}
          />
        )}
      </div>
    </Panel>
  );
}

function Order({ view }: { view: MarketView }) {
  const [tons, setTons] = useState(view.ordered_tons || view.cell.demand);
  const command = {
    do: "set_standing_order",
    land: view.land,
    good: view.cell.good,
    mode: "tons",
    tons,
  } as const;
  const refusal = useCheck(command);
  return (
    <fieldset class={css.standingOrder}>
      <legend>Standing order</legend>
      {view.choices.map(({ action, chosen }) => (
        <ActionButton key={action.label} action={action} pressed={chosen} small />
      ))}
      <span class="with-icon">
        <input
          type="number"
          aria-label="Tons a turn"
          min={1}
          max={view.most_tons}
          value={tons}
          onKeyDown={onEnter(() => send(command))}
          onInput={(event) => setTons(Math.trunc(event.currentTarget.valueAsNumber) || 0)}
        />
        <Button
          label="Tons a turn"
          small
          refusal={refusal}
          pressed={view.ordered_tons > 0 && view.ordered_tons === tons}
          onPress={() => send(command)}
        />
      </span>
    </fieldset>
  );
}

function Sellers({ view }: { view: MarketView }) {
  return (
    <div>
      {view.standing.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <small class="muted">
        Recent sales, against demand{view.cell.tons_needed > 0 && ". The mark wins the monopoly"}.
      </small>
      <Shares cell={view.cell} />
      <ul>
        {view.cell.shares.map(({ seat, tons, turns }) => (
          <li key={seat} class="row spread">
            <Emblem seat={seat} named size={1.2} />
            <span>
              {plural(tons, "ton")} on {plural(turns, "turn")}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
