import type { Invoice } from "../api/schema";
import { type Column, Figure, formatNumber, isSmall, t } from "../ui";

/** What a sale brings, for any table of sales. A small window shows the net, and the rest at a tap. */
export function invoiceColumns<Row extends { invoice: Invoice | null }>(
  isAllowed: (row: Row) => boolean = () => true,
): Column<Row>[] {
  const parts = isSmall.value ? (["net"] as const) : (["gross", "tax", "net"] as const);
  return parts.map((part) => ({
    title: t(`port-${part}`),
    numeric: true,
    cell: (row) => {
      const { invoice } = row;
      if (!invoice || !isAllowed(row)) return <span class="muted">–</span>;
      if (parts.length === 1) {
        const note = t("port-gross-and-tax", { gross: invoice.gross, tax: invoice.tax });
        return <Figure of={invoice.net} label={t("port-net")} note={note} />;
      }
      if (part === "net") return <strong>{formatNumber(invoice.net)}</strong>;
      return formatNumber(invoice[part]);
    },
  }));
}
