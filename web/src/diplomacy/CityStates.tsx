import type { CityStateRow, DiplomacyView } from "../api/schema";
import { ActionButton, bannerOf, type Column, Figure, MapLink, Panel, Table } from "../ui";

const COLUMNS: Column<CityStateRow>[] = [
  {
    title: "City-state",
    cell: (row) => <MapLink tile={row.tile}>{bannerOf(row.seat).name}</MapLink>,
  },
  { title: "Standing", cell: (row) => row.standing },
  {
    title: "Regard for you",
    numeric: true,
    cell: (row) => <Figure of={row.regard} label="Regard" signed />,
  },
  { title: "Your move", cell: (row) => <ActionButton action={row.befriend} small /> },
];

export function CityStates({ view }: { view: DiplomacyView }) {
  return (
    <Panel title="City-states">
      <p class="muted">{view.friendship}</p>
      <Table
        label="City-states"
        columns={COLUMNS}
        rows={view.city_states}
        rowKey={(row) => row.seat}
      />
    </Panel>
  );
}
