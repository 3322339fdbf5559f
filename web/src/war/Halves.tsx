import type { Reckoning } from "../api/schema";
import { type Column, formatNumber, Icon, Table, t } from "../ui";

type Range = Reckoning["homeland"];

function figure([least, most]: Range, [, othersMost]: Range) {
  const text = least === most ? formatNumber(least) : t("war-range", { least, most });
  return least > othersMost ? <strong>★ {text}</strong> : text;
}

const COLUMNS: Column<Reckoning>[] = [
  {
    title: t("war-figure"),
    cell: ({ icon, label }) => (
      <span class="with-icon">
        <Icon id={icon} /> {label}
      </span>
    ),
  },
  { title: t("war-homeland"), numeric: true, cell: (line) => figure(line.homeland, line.colonies) },
  { title: t("war-colonies"), numeric: true, cell: (line) => figure(line.colonies, line.homeland) },
];

export function Halves({ label, lines }: { label: string; lines: Reckoning[] }) {
  return <Table label={label} columns={COLUMNS} rows={lines} rowKey={(line) => line.label} />;
}
