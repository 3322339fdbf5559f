import type { Invoice } from "../api/schema";
import { type Column, formatNumber, t } from "../ui";

/** What a sale brings, for any table of sales. A row that sells nothing has no invoice. */
export function invoiceColumns<Row extends { invoice: Invoice | null }>(
  isAllowed: (row: Row) => boolean = () => true,
): Column<Row>[] {
  return (["gross", "tax", "net"] as const).map((part) => ({
    title: t(`port-${part}`),
    numeric: true,
    cell: (row) => {
      const { invoice } = row;
      if (!invoice || !isAllowed(row)) return <span class="muted">–</span>;
      if (part === "net") return <strong>{formatNumber(invoice.net)}</strong>;
      return formatNumber(invoice[part]);
    },
  }));
}
