import { useState } from "preact/hooks";
import { useView } from "../api";
import type { PriceOutlook, PriceView, SalePlan } from "../api/schema";
import { Amount, type Column, LineChart, nameOf, Panel, plural, Table } from "../ui";
import { invoiceColumns } from "./invoice";

const USUAL_TONS = 600;

const PLAN_COLUMNS: Column<SalePlan>[] = [
  {
    title: "Sold",
    cell: ({ lots, last_date }) =>
      lots.length === 1 ? "All now" : `${plural(lots.length, "visit")}, to ${last_date}`,
  },
  ...invoiceColumns(),
];

export function Prices({ good, aboard }: { good: string; aboard?: number }) {
  const [typedTons, setTons] = useState<number>();
  const tons = typedTons ?? aboard ?? USUAL_TONS;
  const [apart, setApart] = useState(1);
  const view = useView("price", { good, tons, apart });
  if (!view) return null;
  const range = `Bids range from ${view.lowest_bid} to ${view.highest_bid}`;
  return (
    <div class="stack">
      <Panel title={nameOf(view.good)} aside={<span class="muted">{range}</span>}>
        <Chart view={view} />
        {view.outlook ? (
          <Thresholds outlook={view.outlook} />
        ) : (
          <p class="muted">Forecasts need an open port and the open books option.</p>
        )}
      </Panel>
      {view.outlook && (
        <Panel title="Planner">
          <div class="row">
            <Amount label="Tons to sell" value={tons} max={view.most_tons} onChange={setTons} />
            <Amount label="Turns apart" value={apart} max={view.most_apart} onChange={setApart} />
          </div>
          <Table
            label="Ways to sell"
            columns={PLAN_COLUMNS}
            rows={view.outlook.plans}
            rowKey={(plan) => plan.lots.length}
          />
          <p class="muted">Forecasts suppose that nobody else trades and the tax stays.</p>
        </Panel>
      )}
    </div>
  );
}

function Chart({ view }: { view: PriceView }) {
  const ahead = view.outlook?.bids ?? [];
  const past = [...view.bids, ...ahead.slice(1).map(() => null)];
  const future = [...view.bids.slice(1).map(() => null), ...ahead];
  const series = [{ label: "Bid", values: past }];
  if (view.outlook) series.push({ label: "Forecast", values: future });
  return (
    <LineChart
      label={`The bid for ${nameOf(view.good)}, turn by turn`}
      x={past.map((_, place) => view.first_turn + place)}
      series={series}
      range={[view.lowest_bid, view.highest_bid + 1]}
      height={10}
    />
  );
}

function Thresholds({ outlook }: { outlook: PriceOutlook }) {
  const { tons_to_fall: fall, tons_to_rise: rise } = outlook;
  return (
    <p>
      {fall ? `Selling ${plural(fall, "ton")} now lowers the price.` : "No sale can lower it now."}{" "}
      {rise && `Buying ${plural(rise, "ton")} raises it.`}
    </p>
  );
}
