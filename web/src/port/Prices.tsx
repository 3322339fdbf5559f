import { useState } from "preact/hooks";
import { useView } from "../api";
import type { PriceOutlook, PriceView, SalePlan } from "../api/schema";
import { Amount, type Column, isSmall, LineChart, nameOf, Panel, Table, t } from "../ui";
import { invoiceColumns } from "./invoice";
import css from "./port.module.css";

const USUAL_TONS = 600;

const SOLD: Column<SalePlan> = {
  title: t("port-sold"),
  cell: ({ lots, last_date }) =>
    lots.length === 1
      ? t("port-all-now")
      : t("port-visits", { visits: lots.length, date: last_date }),
};

export function Prices({ good, aboard }: { good: string; aboard?: number }) {
  const [typedTons, setTons] = useState<number>();
  const tons = typedTons ?? aboard ?? USUAL_TONS;
  const [apart, setApart] = useState(1);
  const view = useView("price", { good, tons, apart });
  if (!view) return null;
  const range = t("port-bid-range", { low: view.lowest_bid, high: view.highest_bid });
  return (
    <div class={`stack ${css.prices}`}>
      {" "}
      <Panel title={nameOf(view.good)} aside={<span class="muted">{range}</span>}>
        <Chart view={view} />
        {view.outlook ? (
          <Thresholds outlook={view.outlook} />
        ) : (
          <p class="muted">{t("port-no-forecast")}</p>
        )}
      </Panel>
      {view.outlook && (
        <Panel title={t("port-planner")}>
          <div class="row">
            <Amount
              label={t("port-tons-to-sell")}
              value={tons}
              max={view.most_tons}
              onChange={setTons}
            />
            <Amount
              label={t("port-turns-apart")}
              value={apart}
              max={view.most_apart}
              onChange={setApart}
            />
          </div>
          <Table
            label={t("port-ways-to-sell")}
            columns={[SOLD, ...invoiceColumns<SalePlan>()]}
            rows={view.outlook.plans}
            rowKey={(plan) => plan.lots.length}
          />
          <p class="muted">{t("port-forecast-supposes")}</p>
        </Panel>
      )}
    </div>
  );
}

function Chart({ view }: { view: PriceView }) {
  const ahead = view.outlook?.bids ?? [];
  const past = [...view.bids, ...ahead.slice(1).map(() => null)];
  const future = [...view.bids.slice(1).map(() => null), ...ahead];
  const series = [{ label: t("port-bid"), values: past }];
  if (view.outlook) series.push({ label: t("port-forecast"), values: future });
  return (
    <LineChart
      label={t("port-chart", { good: nameOf(view.good) })}
      x={past.map((_, place) => view.first_turn + place)}
      series={series}
      range={[view.lowest_bid, view.highest_bid + 1]}
      height={isSmall.value ? 10 : 18}
    />
  );
}

function Thresholds({ outlook }: { outlook: PriceOutlook }) {
  const { tons_to_fall: fall, tons_to_rise: rise } = outlook;
  return (
    <p>
      {fall ? t("port-tons-to-fall", { tons: fall }) : t("port-cannot-fall")}{" "}
      {rise && t("port-tons-to-rise", { tons: rise })}
    </p>
  );
}
