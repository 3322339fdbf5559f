import { useView } from "../api";
import type { UnrestRow } from "../api/schema";
import { Actions, type Column, Figure, Icon, Name, Screen, showOnMap, Table, totalOf } from "../ui";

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
    <ul class="bare-list">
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
    cell: (row) => (
      <button
        type="button"
        class="link"
        title="Show on the map"
        onClick={() => showOnMap(row.tile)}
      >
        {row.name}
      </button>
    ),
  },
  {
    title: "Happiness",
    numeric: true,
    sortBy: (row) => totalOf(row.happiness),
    cell: (row) => <Figure icon="happiness" of={row.happiness} signed />,
  },
  {
    title: "Risk a turn",
    numeric: true,
    sortBy: (row) => row.percent,
    cell: (row) => <Figure of={row.percent} suffix="%" note={row.odds} />,
  },
  { title: "Ruins", numeric: true, sortBy: (row) => row.ruins, cell: (row) => row.ruins },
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
