import { useState } from "preact/hooks";
import { send, useCheck, useView } from "../api";
import type { MarketView } from "../api/schema";
import {
  ActionButton,
  Button,
  Dialog,
  Emblem,
  Figure,
  Jump,
  nameOf,
  onEnter,
  Panel,
  rich,
  Table,
  t,
  useGroup,
} from "../ui";
import { type MarketId, Shares } from "./Board";
import { Hitches, WarehouseLink } from "./parts";
import css from "./trade.module.css";

/** The chosen market: the one action that supplies it, its order, its sellers and its sources. */
export function MarketPanel({ market }: { market: MarketId }) {
  const view = useView("market", market);
  if (!view) return <div />;
  return (
    <Panel title={titleOf(view)} class={css.marketPanel} aside={<Jump shortcut="m" />}>
      <Market view={view} />
    </Panel>
  );
}

export function MarketSheet({ market, onClose }: { market: MarketId; onClose: () => void }) {
  const view = useView("market", market);
  const isReady = view?.land === market.land && view.cell.good === market.good;
  if (!isReady) return null;
  return (
    <Dialog title={titleOf(view)} icon={market.good} onClose={onClose}>
      <Market view={view} />
    </Dialog>
  );
}

function titleOf({ cell, land }: MarketView): string {
  return t("trade-market", { good: nameOf(cell.good), land: nameOf(land) });
}

function Market({ view }: { view: MarketView }) {
  const { cell } = view;
  return (
    <div ref={useGroup()} class={`stack ${css.market}`}>
      {" "}
      <p class="row">
        <span>
          {rich("trade-demand-a-turn", {
            tons: <Figure of={view.demand} label={t("trade-tons-a-turn")} />,
          })}
        </span>
        <span>{t("trade-base-price", { price: view.base_price })}</span>
        <span>{t("trade-price-now", { price: cell.price })}</span>
      </p>
      <div class="row spread">
        {view.supply ? (
          <ActionButton action={view.supply} look="primary" icon="treasure_fleet" shortcut="s" />
        ) : (
          <strong class="good">
            {t(view.under_way > 0 ? "trade-supplied-under-way" : "trade-supplied", {
              tons: view.under_way,
            })}
          </strong>
        )}
        {view.cancel && <ActionButton action={view.cancel} small />}
      </div>
      <Hitches of={view.hitches} mendable />
      <Order key={`${view.land}/${cell.good}`} view={view} />
      <Sellers view={view} />
      {view.sources.length > 0 && (
        <Table
          label={t("trade-sources")}
          rows={view.sources}
          rowKey={(source) => source.settlement}
          columns={[
            {
              title: t("trade-source"),
              cell: (s) => <WarehouseLink id={s.settlement} name={s.name} />,
            },
            {
              title: t("trade-per-turns", { turns: view.gathering_turns }),
              numeric: true,
              cell: (s) => s.gathers,
            },
            { title: t("trade-stored"), numeric: true, cell: (s) => s.stock },
            { title: t("trade-way"), cell: (s) => s.way },
          ]}
        />
      )}
    </div>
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
      <legend>{t("trade-standing-order")}</legend>
      {view.choices.map(({ action, chosen }) => (
        <ActionButton key={action.label} action={action} pressed={chosen} small />
      ))}
      <span class="with-icon">
        <input
          type="number"
          aria-label={t("trade-tons-a-turn")}
          min={1}
          max={view.most_tons}
          value={tons}
          onKeyDown={onEnter(() => send(command))}
          onInput={(event) => setTons(Math.trunc(event.currentTarget.valueAsNumber) || 0)}
        />
        <Button
          label={t("trade-tons-a-turn")}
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
        {t("trade-recent-sales")} {view.cell.tons_needed > 0 && t("trade-mark-wins")}
      </small>
      <Shares cell={view.cell} />
      <ul>
        {view.cell.shares.map(({ seat, tons, turns }) => (
          <li key={seat} class="row spread">
            <Emblem seat={seat} named size={1.2} />
            <span>{t("trade-tons-on-turns", { tons, turns })}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
