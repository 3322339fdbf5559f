import type { Reckoning } from "../api/schema";
import { type Column, formatNumber, Icon, Table } from "../ui";

type Range = Reckoning["homeland"];

function figure([least, most]: Range, [, othersMost]: Range) {
  const text = least === most ? formatNumber(least) : `${least} to ${most}`;
  return least > othersMost ? <strong>★ {text}</strong> : text;
}

const COLUMNS: Column<Reckoning>[] = [
  {
    title: "Figure",
    cell: ({ icon, label }) => (
      <span class="with-icon">
        <Icon id={icon} /> {label}
      </span>
    ),
  },
  { title: "Homeland", numeric: true, cell: (line) => figure(line.homeland, line.colonies) },
  { title: "Colonies", numeric: true, cell: (line) => figure(line.colonies, line.homeland) },
];

export function Halves({ label, lines }: { label: string; lines: Reckoning[] }) {
  return <Table label={label} columns={COLUMNS} rows={lines} rowKey={(line) => line.label} />;
}
