import type { Stronghold, UnitCount } from "../api/schema";
import { type Column, Empty, Icon, Name, numeric, Panel, SettlementLink, Table } from "../ui";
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
    title: "Colony",
    sortBy: (colony) => colony.name,
    cell: ({ name, settlement, port, besieged }) => (
      <span class="row">
        <SettlementLink id={settlement} name={name} />
        {port && <span class="badge">Port</span>}
        {besieged && <span class="badge bad">Besieged</span>}
      </span>
    ),
  },
  numeric("People", (colony) => colony.population),
  numeric(
    "Rebels",
    (colony) => colony.rebel_percent,
    (colony) => `${colony.rebel_percent}%`,
  ),
  numeric("Troops", (colony) => colony.garrison),
  { title: "Walls", cell: (colony) => colony.walls },
];

export function Strongholds({ colonies }: { colonies: Stronghold[] }) {
  return (
    <Panel title="Your colonies">
      <Table
        label="The defences of your colonies"
        columns={COLUMNS}
        rows={colonies}
        rowKey={(colony) => colony.settlement}
        empty="You hold no colony."
      />
    </Panel>
  );
}
