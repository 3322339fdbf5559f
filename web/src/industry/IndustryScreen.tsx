import { useView } from "../api";
import type { FactoryRow, LodeRow } from "../api/schema";
import {
  ActionButton,
  type Column,
  Figure,
  MapLink,
  Name,
  Panel,
  Screen,
  SettlementLink,
  Table,
  t,
} from "../ui";

const FACTORIES: Column<FactoryRow>[] = [
  {
    title: t("industry-settlement"),
    cell: (row) => <SettlementLink id={row.settlement} name={row.name} />,
  },
  { title: t("industry-specialists"), numeric: true, cell: (row) => row.specialists },
  {
    title: t("industry-shifts"),
    numeric: true,
    cell: (row) => t("industry-shifts-of", { shifts: row.shifts, most: row.most }),
  },
  {
    title: t("industry-title"),
    numeric: true,
    cell: (row) => <Figure of={row.industry} label={t("industry-title")} signed />,
  },
  {
    title: t("industry-takes"),
    cell: (row) =>
      Object.entries(row.used).map(([good, tons]) => <Figure key={good} icon={good} of={tons} />),
  },
  {
    title: t("industry-draws-on"),
    cell: (row) => <small>{row.suppliers.join(", ") || t("industry-itself")}</small>,
  },
  { title: t("industry-state"), cell: (row) => row.note },
  {
    title: t("industry-your-move"),
    cell: (row) => row.build && <ActionButton action={row.build} small />,
  },
];

const LODES: Column<LodeRow>[] = [
  { title: t("industry-deposit"), cell: (row) => <Name id={row.good} icon /> },
  {
    title: t("industry-in-reach"),
    cell: (row) => <SettlementLink id={row.settlement} name={row.name} tab="warehouse" />,
  },
  {
    title: t("industry-state"),
    cell: (row) => (row.is_gathered ? t("industry-gathered") : t("industry-not-gathered")),
  },
  { title: t("industry-tons"), numeric: true, cell: (row) => row.stock },
  {
    title: t("industry-place"),
    cell: (row) => <MapLink tile={row.tile}>{t("industry-show")}</MapLink>,
  },
];

export function IndustryScreen() {
  const view = useView("industry");
  if (!view) return null;
  return (
    <Screen
      title={t("industry-title")}
      icon="industry"
      aside={<Figure icon="industry" of={view.made} />}
    >
      <div class="stack">
        <p>{view.about}</p>
        <Panel title={t("industry-factories-next")}>
          <Table
            label={t("industry-factories")}
            columns={FACTORIES}
            rows={view.factories}
            rowKey={(row) => row.settlement}
          />
        </Panel>
        <Panel title={t("industry-lodes")}>
          <Table
            label={t("industry-deposits")}
            columns={LODES}
            rows={view.lodes}
            rowKey={(row) => `${row.settlement} ${row.tile}`}
            empty={t("industry-no-lodes")}
          />
        </Panel>
      </div>
    </Screen>
  );
}
