import type { MarketRow, PortView } from "../api/schema";
import {
  ActionButton,
  Amount,
  type Column,
  isPhone,
  Jump,
  Name,
  Panel,
  Table,
  Trend,
  t,
} from "../ui";
import { dragFrom, dropFor } from "./dragging";
import css from "./port.module.css";

interface MarketProps {
  view: PortView;
  good: string | undefined;
  onPick: (good: string) => void;
  tons: number;
  onTons: (tons: number) => void;
}

const PRICES: Column<MarketRow>[] = [
  {
    title: t("port-pays"),
    numeric: true,
    cell: ({ trend, bid }) => (
      <>
        <Trend change={trend} /> {bid}
      </>
    ),
  },
  { title: t("port-asks"), numeric: true, cell: ({ ask }) => ask ?? "–" },
];

const TRADE: Column<MarketRow> = {
  title: t("port-trade"),
  numeric: true,
  cell: ({ lift, buy }) => {
    if (lift) return <ActionButton action={lift} small />;
    return (
      buy && (
        <ActionButton action={buy.action} small>
          {t("port-buy-for", { tons: buy.tons, gold: Math.abs(buy.invoice.gross) })}
        </ActionButton>
      )
    );
  },
};

export function Market({ view, good, onPick, tons, onTons }: MarketProps) {
  const amount = (
    <Amount label={t("port-tons-a-trade")} value={tons} max={view.hold_tons} onChange={onTons} />
  );
  const picker: Column<MarketRow> = {
    title: t("port-good"),
    cell: (row) => (
      <>
        <button
          type="button"
          class={css.pick}
          aria-pressed={row.good === good}
          onClick={() => onPick(row.good)}
        >
          <Name id={row.good} icon plain />
        </button>
        {row.note && <span class={row.lift ? "badge bad" : "badge"}>{row.note}</span>}
      </>
    ),
  };
  const ship = view.ships.find(({ id }) => id === view.chosen);
  const canTrade = view.market.some(({ lift, buy }) => lift || buy);
  return (
    <Panel
      title={t("port-market")}
      class={css.marketPanel}
      aside={
        <>
          {canTrade && amount}
          <Jump shortcut="m" />
        </>
      }
    >
      {isPhone.value && ship && (
        <p class="muted">
          <Name id={ship.type} icon plain /> {ship.state}
        </p>
      )}
      <div class={css.market} {...dropFor("sell")}>
        <Table
          label={t("port-market")}
          columns={[picker, ...PRICES, ...(canTrade ? [TRADE] : [])]}
          rows={view.market}
          narrow="scroll"
          rowKey={(row) => row.good}
          rowProps={(row) => dragFrom("buy", row.buy?.action)}
        />
      </div>
    </Panel>
  );
}
