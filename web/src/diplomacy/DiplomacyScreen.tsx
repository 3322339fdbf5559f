import { useView } from "../api";
import type { DiplomacyView } from "../api/schema";
import { Income } from "../faith/Creed";
import { ActionButton, bannerOf, Empty, Figure, Panel, Screen, Table, Tabs } from "../ui";
import { RivalPage } from "./RivalPage";
import "./diplomacy.css";

export function DiplomacyScreen() {
  const view = useView("diplomacy");
  if (!view) return null;
  const rivals = view.rivals.map((rival) => ({
    id: `seat-${rival.seat}`,
    title: bannerOf(rival.seat).name + (rival.at_war ? " (at war)" : ""),
    icon: bannerOf(rival.seat).emblem,
    content: <RivalPage rival={rival} limit={view.limit} gold={view.gold} />,
  }));
  const peoples = {
    id: "peoples",
    title: "Independent powers",
    icon: "village",
    content: <Peoples view={view} />,
  };
  const figures = (
    <>
      <Income of={view.income} from="endeavours" />
      <Figure icon="influence" of={view.influence} />
    </>
  );
  return (
    <Screen title="Diplomacy" icon="diplomacy" aside={figures}>
      {rivals.length === 0 && <Empty>You have met no other civilization yet.</Empty>}
      <Tabs label="Nations" tabs={[...rivals, peoples]} />
    </Screen>
  );
}

function Peoples({ view }: { view: DiplomacyView }) {
  return (
    <Panel title="Befriending">
      <p>{view.befriending}</p>
      <Table
        label="Independent powers"
        columns={[
          {
            title: "Power",
            cell: (row) => bannerOf(row.seat).name,
            sortBy: (row) => bannerOf(row.seat).name,
          },
          { title: "Alarm", cell: (row) => row.alarm, sortBy: (row) => row.alarm, numeric: true },
          { title: "Endeavour", cell: (row) => <ActionButton action={row.befriend} small /> },
        ]}
        rows={view.peoples}
        rowKey={(row) => row.seat}
        empty="You have met no independent power yet."
      />
    </Panel>
  );
}
