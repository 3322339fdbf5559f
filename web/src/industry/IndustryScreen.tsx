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
} from "../ui";

const FACTORIES: Column<FactoryRow>[] = [
  { title: "Settlement", cell: (row) => <SettlementLink id={row.settlement} name={row.name} /> },
  { title: "Specialists", numeric: true, cell: (row) => row.specialists },
  { title: "Shifts", numeric: true, cell: (row) => `${row.shifts} of ${row.most}` },
  {
    title: "Industry",
    numeric: true,
    cell: (row) => <Figure of={row.industry} label="Industry" signed />,
  },
  {
    title: "Takes",
    cell: (row) =>
      Object.entries(row.used).map(([good, tons]) => <Figure key={good} icon={good} of={tons} />),
  },
  { title: "Draws on", cell: (row) => <small>{row.suppliers.join(", ") || "Itself alone"}</small> },
  { title: "State", cell: (row) => row.note },
  { title: "Your move", cell: (row) => row.build && <ActionButton action={row.build} small /> },
];

const LODES: Column<LodeRow>[] = [
  { title: "Deposit", cell: (row) => <Name id={row.good} icon /> },
  {
    title: "In reach of",
    cell: (row) => <SettlementLink id={row.settlement} name={row.name} tab="warehouse" />,
  },
  {
    title: "State",
    cell: (row) => (row.is_gathered ? "Gathered" : "Not gathered: see its warehouse"),
  },
  { title: "Tons there", numeric: true, cell: (row) => row.stock },
  { title: "Place", cell: (row) => <MapLink tile={row.tile}>Show</MapLink> },
];

export function IndustryScreen() {
  const view = useView("industry");
  if (!view) return null;
  return (
    <Screen title="Industry" icon="industry" aside={<Figure icon="industry" of={view.made} />}>
      <div class="stack">
        <p>{view.about}</p>
        <Panel title="Factories next turn">
          <Table
            label="Factories"
            columns={FACTORIES}
            rows={view.factories}
            rowKey={(row) => row.settlement}
          />
        </Panel>
        <Panel title="Coal and rubber">
          <Table
            label="Deposits"
            columns={LODES}
            rows={view.lodes}
            rowKey={(row) => `${row.settlement} ${row.tile}`}
            empty="None lies in your reach. Found an outpost beside some: the deposits lens shows where."
          />
        </Panel>
      </div>
    </Screen>
  );
}
