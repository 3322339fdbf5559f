import { useView } from "../api";
import type { SettlementRow } from "../api/schema";
import {
  type Column,
  Figure,
  Icon,
  isSmall,
  Name,
  nameOf,
  numeric,
  Screen,
  SettlementLink,
  Table,
  Tabs,
  t,
  totalOf,
  visitScreen,
} from "../ui";
import { turnsText } from "./Construction";
import css from "./colony.module.css";
import { GovernorChoice, growthText } from "./Stewardship";

const NEVER = 9999;

const NAME: Column<SettlementRow> = {
  title: t("colony-settlement"),
  sortBy: (row) => row.name,
  cell: (row) => (
    <button
      type="button"
      class={`link with-icon ${css.settlementName}`}
      onClick={() => visitScreen("colony", { settlement: row.id })}
    >
      <Icon id={row.is_outpost ? "outpost" : "settlement"} />
      {row.name}
    </button>
  ),
};

export function SettlementsScreen() {
  const rows = useView("settlements");
  if (!rows) return null;
  const table = (label: string, shown: SettlementRow[], columns: Column<SettlementRow>[]) => (
    <Table
      label={label}
      rows={shown}
      rowKey={(row) => row.id}
      columns={[NAME, ...columns]}
      empty={t("colony-no-settlement")}
    />
  );
  const colonies = rows.filter((row) => !row.is_outpost);
  const tabs = [
    {
      id: "work",
      title: t("colony-work"),
      icon: "hammers",
      content: table(t("colony-work"), colonies, workColumns(colonies)),
    },
    {
      id: "stores",
      title: t("colony-stores"),
      icon: "warehouse",
      content: table(t("colony-stores"), rows, storeColumns(rows)),
    },
  ];
  return (
    <Screen title={t("colony-settlements")} icon="settlement">
      <Tabs label={t("colony-tables")} tabs={tabs} />
    </Screen>
  );
}

function workColumns(rows: SettlementRow[]): Column<SettlementRow>[] {
  const yields = Object.keys(rows[0]?.yields ?? {}).map((id): Column<SettlementRow> => {
    const of = (row: SettlementRow) => row.yields[id] ?? { parts: {} };
    return numeric(
      nameOf(id),
      (row) => totalOf(of(row)),
      (row) => <Figure label={nameOf(id)} of={of(row)} signed />,
    );
  });
  return [
    numeric(t("colony-people"), (row) => row.population),
    {
      title: t("colony-grows-in"),
      sortBy: (row) => row.growth.turns ?? NEVER,
      cell: (row) => growthText(row.growth),
    },
    ...yields,
    numeric(
      t("colony-rebels"),
      (row) => row.rebels,
      (row) => t("colony-percent", { percent: row.rebels }),
    ),
    {
      title: t("colony-building"),
      sortBy: (row) => row.project?.turns ?? NEVER,
      cell: ({ project, town }) =>
        project ? (
          <>
            <Name id={project.id} icon /> <span class="muted">· {turnsText(project)}</span>
          </>
        ) : (
          <span class={town ? "muted" : "bad"}>{t("colony-nothing")}</span>
        ),
    },
    {
      title: t("colony-governor"),
      sortBy: (row) => row.town || row.governor,
      cell: (row) =>
        row.town ? (
          <SettlementLink id={row.id} name={nameOf(row.town)} tab="speciality" />
        ) : (
          <GovernorChoice of={row} />
        ),
    },
  ];
}

function storeColumns(rows: SettlementRow[]): Column<SettlementRow>[] {
  return [...new Set(rows.flatMap((row) => Object.keys(row.stock)))]
    .sort((a, b) => nameOf(a).localeCompare(nameOf(b)))
    .map((good) => ({
      ...numeric(nameOf(good), (row: SettlementRow) => row.stock[good] ?? 0),
      icon: good,
      cell: (row) =>
        row.spoiling.includes(good) ? (
          <strong class="bad">
            {row.stock[good]}
            <small class={css.fullStore}> {t("colony-full")}</small>
          </strong>
        ) : (
          (row.stock[good] ?? (isSmall.value ? null : <span class="muted">·</span>))
        ),
    }));
}
