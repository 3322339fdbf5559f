import type { Stronghold, UnitCount } from "../api/schema";
import { type Column, Empty, Icon, Name, Panel, Table, visitScreen } from "../ui";

export function Force({ units, none }: { units: UnitCount[]; none: string }) {
  if (units.length === 0) return <Empty>{none}</Empty>;
  return (
    <ul class="force bare-list">
      {units.map(({ type, count }) => (
        <li key={type}>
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
        <button type="button" class="link" onClick={() => visitScreen("colony", { settlement })}>
          {name}
        </button>
        {port && <span class="badge">Port</span>}
        {besieged && <span class="badge bad">Besieged</span>}
      </span>
    ),
  },
  {
    title: "People",
    numeric: true,
    sortBy: (colony) => colony.population,
    cell: (colony) => colony.population,
  },
  {
    title: "Rebels",
    numeric: true,
    sortBy: (colony) => colony.rebel_percent,
    cell: (colony) => `${colony.rebel_percent}%`,
  },
  {
    title: "Troops",
    numeric: true,
    sortBy: (colony) => colony.garrison,
    cell: (colony) => colony.garrison,
  },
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
