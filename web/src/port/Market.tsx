import type { MarketRow, PortView } from "../api/schema";
import { ActionButton, Amount, type Column, formatNumber, Name, Panel, Table, Trend } from "../ui";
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
    title: "Port pays",
    numeric: true,
    cell: ({ trend, bid }) => (
      <>
        <Trend change={trend} /> {bid}
      </>
    ),
  },
  { title: "Asks", numeric: true, cell: ({ ask }) => ask ?? "–" },
];

const TRADE: Column<MarketRow> = {
  title: "Trade",
  numeric: true,
  cell: ({ lift, buy }) => {
    if (lift) return <ActionButton action={lift} small />;
    return (
      buy && (
        <ActionButton action={buy.action} small>
          Buy {buy.tons} for {formatNumber(-buy.invoice.gross)}
        </ActionButton>
      )
    );
  },
};

export function Market({ view, good, onPick, tons, onTons }: MarketProps) {
  const amount = (
    <Amount label="Tons a trade" value={tons} max={view.hold_tons} onChange={onTons} />
  );
  const picker: Column<MarketRow> = {
    title: "Good",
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
  const canTrade = view.market.some(({ lift, buy }) => lift || buy);
  return (
    <Panel title="Market" aside={canTrade && amount}>
      <div class={css.market} {...dropFor("sell")}>
        <Table
          label="Market"
          columns={[picker, ...PRICES, ...(canTrade ? [TRADE] : [])]}
          rows={view.market}
          rowKey={(row) => row.good}
          rowProps={(row) => dragFrom("buy", row.buy?.action)}
        />
      </div>
    </Panel>
  );
}
