import type { CityStateRow, DiplomacyView } from "../api/schema";
import { ActionButton, bannerOf, type Column, Figure, MapLink, Panel, Table, t } from "../ui";

const COLUMNS: Column<CityStateRow>[] = [
  {
    title: t("diplomacy-city-state"),
    cell: (row) => <MapLink tile={row.tile}>{bannerOf(row.seat).name}</MapLink>,
  },
  { title: t("diplomacy-standing"), cell: (row) => row.standing },
  {
    title: t("diplomacy-regard-for-you"),
    numeric: true,
    cell: (row) => <Figure of={row.regard} label={t("diplomacy-regard")} signed />,
  },
  { title: t("diplomacy-your-move"), cell: (row) => <ActionButton action={row.befriend} small /> },
];

export function CityStates({ view }: { view: DiplomacyView }) {
  return (
    <Panel title={t("diplomacy-city-states")}>
      <p class="muted">{view.friendship}</p>
      <Table
        label={t("diplomacy-city-states")}
        columns={COLUMNS}
        rows={view.city_states}
        rowKey={(row) => row.seat}
      />
    </Panel>
  );
}
