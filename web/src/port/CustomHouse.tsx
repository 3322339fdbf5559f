import { send, useView } from "../api";
import type { ExportRow } from "../api/schema";
import { type Column, Name, Table, Tick } from "../ui";
import { invoiceColumns } from "./invoice";
import css from "./port.module.css";

const COLUMNS: Column<ExportRow>[] = [
  {
    title: "Export",
    cell: (row) => (
      <Tick on={row.exported} onFlip={() => send(row.toggle.command)}>
        <Name id={row.good} icon plain />
        {row.withheld && <span class="badge bad">Boycott</span>}
      </Tick>
    ),
  },
  { title: "In store", numeric: true, cell: (row) => row.stock },
  { title: "Bid", numeric: true, cell: (row) => row.bid },
  {
    title: "Next turn",
    cell: ({ tons, idle }) =>
      tons ? <strong>Sells {tons}</strong> : <span class="muted">{idle}</span>,
  },
  ...invoiceColumns(),
];

export function CustomHouse({ settlement }: { settlement: number }) {
  const view = useView("custom_house", { settlement });
  if (!view) return null;
  return (
    <div class={`stack ${css.exports}`}>
      <p>{view.state}</p>
      <Table label="Exports" columns={COLUMNS} rows={view.goods} rowKey={(row) => row.good} />
    </div>
  );
}
