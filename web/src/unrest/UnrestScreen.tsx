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
  t,
  totalOf,
} from "../ui";

export function UnrestScreen() {
  const rows = useView("unrest");
  if (!rows) return null;
  return (
    <Screen title={t("unrest-title")} icon="revolt" subtitle={t("unrest-subtitle")}>
      <Table
        label={t("unrest-settlements")}
        columns={COLUMNS}
        rows={rows}
        rowKey={(row) => row.settlement}
        empty={t("unrest-no-settlement")}
      />
    </Screen>
  );
}

function Afflictions({ row }: { row: UnrestRow }) {
  if (row.afflictions.length === 0) return <span class="muted">{t("unrest-no-trouble")}</span>;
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
    title: t("unrest-settlement"),
    sortBy: (row) => row.name,
    cell: (row) => <MapLink tile={row.tile}>{row.name}</MapLink>,
  },
  numeric(
    t("unrest-happiness"),
    (row) => totalOf(row.happiness),
    (row) => <Figure icon="happiness" of={row.happiness} signed />,
  ),
  numeric(
    t("unrest-risk"),
    (row) => row.percent,
    (row) => <Figure of={row.percent} suffix="%" note={row.odds} />,
  ),
  numeric(t("unrest-ruins"), (row) => row.ruins),
  { title: t("unrest-trouble"), cell: (row) => <Afflictions row={row} /> },
  {
    title: t("unrest-building"),
    cell: (row) =>
      row.project ? <Name id={row.project} /> : <span class="muted">{t("unrest-nothing")}</span>,
  },
  {
    title: t("unrest-remedies"),
    cell: (row) =>
      row.remedies.length ? <Actions of={row.remedies} /> : <span class="muted">–</span>,
  },
];
