import { send, useView } from "../api";
import type { ExportRow } from "../api/schema";
import { type Column, Name, Table, Tick, t } from "../ui";
import { invoiceColumns } from "./invoice";
import css from "./port.module.css";

const COLUMNS: Column<ExportRow>[] = [
  {
    title: t("port-export"),
    cell: (row) => (
      <Tick on={row.exported} onFlip={() => send(row.toggle.command)}>
        <Name id={row.good} icon plain />
        {row.withheld && <span class="badge bad">{t("port-boycott")}</span>}
      </Tick>
    ),
  },
  { title: t("port-in-store"), numeric: true, cell: (row) => row.stock },
  { title: t("port-bid"), numeric: true, cell: (row) => row.bid },
  {
    title: t("port-next-turn"),
    cell: ({ tons, idle }) =>
      tons ? <strong>{t("port-sells", { tons })}</strong> : <span class="muted">{idle}</span>,
  },
];

export function CustomHouse({ settlement }: { settlement: number }) {
  const view = useView("custom_house", { settlement });
  if (!view) return null;
  return (
    <div class={`stack ${css.exports}`}>
      <p>{view.state}</p>
      <Table
        label={t("port-exports")}
        columns={[...COLUMNS, ...invoiceColumns<ExportRow>()]}
        rows={view.goods}
        rowKey={(row) => row.good}
      />
    </div>
  );
}
