import type { Stronghold, UnitCount } from "../api/schema";
import { type Column, Empty, Icon, Name, numeric, Panel, SettlementLink, Table, t } from "../ui";
import css from "./war.module.css";

export function Force({ units, none }: { units: UnitCount[]; none: string }) {
  if (units.length === 0) return <Empty>{none}</Empty>;
  return (
    <ul class={css.force}>
      {units.map(({ type, count }) => (
        <li class="line" key={type}>
          <Icon id={type} size={1.8} />
          <Name id={type} />
          <strong>× {count}</strong>
        </li>
      ))}
    </ul>
  );
}

const COLUMNS: Column<Stronghold>[] = [
  {
    title: t("war-colony"),
    sortBy: (colony) => colony.name,
    cell: ({ name, settlement, port, besieged }) => (
      <span class="row">
        <SettlementLink id={settlement} name={name} />
        {port && <span class="badge">{t("war-port")}</span>}
        {besieged && <span class="badge bad">{t("war-besieged")}</span>}
      </span>
    ),
  },
  numeric(t("war-people"), (colony) => colony.population),
  numeric(
    t("war-rebels"),
    (colony) => colony.rebel_percent,
    (colony) => `${colony.rebel_percent}%`,
  ),
  numeric(t("war-troops"), (colony) => colony.garrison),
  { title: t("war-walls"), cell: (colony) => colony.walls },
];

export function Strongholds({ colonies }: { colonies: Stronghold[] }) {
  return (
    <Panel title={t("war-your-colonies")}>
      <Table
        label={t("war-defences")}
        columns={COLUMNS}
        rows={colonies}
        rowKey={(colony) => colony.settlement}
        empty={t("war-no-colonies")}
      />
    </Panel>
  );
}
