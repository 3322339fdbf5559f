import type { Invoice } from "../api/schema";
import { type Column, formatNumber } from "../ui";

/** What a sale brings, for any table of sales. A row that sells nothing has no invoice. */
export function invoiceColumns<Row extends { invoice: Invoice | null }>(
  isAllowed: (row: Row) => boolean = () => true,
): Column<Row>[] {
  return (["Gross", "Tax", "Net"] as const).map((title) => ({
    title,
    numeric: true,
    cell: (row) => {
      const { invoice } = row;
      if (!invoice || !isAllowed(row)) return <span class="muted">–</span>;
      if (title === "Net") return <strong>{formatNumber(invoice.net)}</strong>;
      return formatNumber(title === "Tax" ? invoice.tax : invoice.gross);
    },
  }));
}
