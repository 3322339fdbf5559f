import { send, useView } from "../api";
import type { ExportRow } from "../api/schema";
import { type Column, formatNumber, Name, Table } from "../ui";

const money = (row: ExportRow, amount: number) => (row.tons ? formatNumber(amount) : "");

const COLUMNS: Column<ExportRow>[] = [
  {
    title: "Export",
    cell: (row) => (
      <label class="with-icon">
        <input type="checkbox" checked={row.exported} onChange={() => send(row.toggle.command)} />
        <Name id={row.good} icon plain />
        {row.withheld && <span class="badge bad">Boycott</span>}
      </label>
    ),
  },
  { title: "In store", numeric: true, cell: (row) => row.stock },
  { title: "Bid", numeric: true, cell: (row) => row.bid },
  { title: "Would sell", numeric: true, cell: (row) => row.tons || "" },
  { title: "Gross", numeric: true, cell: (row) => money(row, row.invoice.gross) },
  { title: "Tax", numeric: true, cell: (row) => money(row, row.invoice.tax) },
  { title: "Net", numeric: true, cell: (row) => money(row, row.invoice.net) },
];

export function CustomHouse({ settlement }: { settlement: number }) {
  const view = useView("custom_house", { settlement });
  if (!view) return null;
  return (
    <div class="stack">
      <p>{view.state}</p>
      <Table label="Exports" columns={COLUMNS} rows={view.goods} rowKey={(row) => row.good} />
    </div>
  );
}
