import { useView } from "../api";
import type { UnrestRow } from "../api/schema";
import {
  Actions,
  type Column,
  Figure,
  Icon,
  MapLink,
  Name,
  numeric,
  Screen,
  Table,
  totalOf,
} from "../ui";

export function UnrestScreen() {
  const rows = useView("unrest");
  if (!rows) return null;
  return (
    <Screen
      title="Unrest"
      icon="revolt"
      subtitle="A settlement below 0 happiness risks revolt or plague every turn."
    >
      <Table
        label="Settlements"
        columns={COLUMNS}
        rows={rows}
        rowKey={(row) => row.settlement}
        empty="You have no settlement."
      />
    </Screen>
  );
}

function Afflictions({ row }: { row: UnrestRow }) {
  if (row.afflictions.length === 0) return <span class="muted">None</span>;
  return (
    <ul>
      {row.afflictions.map((affliction) => (
        <li key={affliction.icon} class="bad">
          <Icon id={affliction.icon} /> {affliction.text}
        </li>
      ))}
    </ul>
  );
}

const COLUMNS: Column<UnrestRow>[] = [
  {
    title: "Settlement",
    sortBy: (row) => row.name,
    cell: (row) => <MapLink tile={row.tile}>{row.name}</MapLink>,
  },
  numeric(
    "Happiness",
    (row) => totalOf(row.happiness),
    (row) => <Figure icon="happiness" of={row.happiness} signed />,
  ),
  numeric(
    "Risk a turn",
    (row) => row.percent,
    (row) => <Figure of={row.percent} suffix="%" note={row.odds} />,
  ),
  numeric("Ruins", (row) => row.ruins),
  { title: "Trouble", cell: (row) => <Afflictions row={row} /> },
  {
    title: "Building",
    cell: (row) => (row.project ? <Name id={row.project} /> : <span class="muted">Nothing</span>),
  },
  {
    title: "Build instead",
    cell: (row) =>
      row.remedies.length ? <Actions of={row.remedies} /> : <span class="muted">–</span>,
  },
];
