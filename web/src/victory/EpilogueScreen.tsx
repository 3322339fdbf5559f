import { leaveGame, useView } from "../api";
import type { EpilogueView, Placing } from "../api/schema";
import {
  Button,
  type Column,
  Emblem,
  Figure,
  Panel,
  Screen,
  Table,
  Tabs,
  visitScreen,
} from "../ui";
import { Charts } from "./Charts";
import { Replay } from "./Replay";
import "./victory.css";

const PLACINGS: Column<Placing>[] = [
  { title: "Nation", cell: (row) => <Emblem seat={row.seat} named /> },
  { title: "Score", numeric: true, cell: (row) => <Figure of={row.score} label="Score" /> },
  { title: "Settlements", numeric: true, cell: (row) => row.settlements },
  { title: "People", numeric: true, cell: (row) => row.population },
];

const NOTES: Column<Placing> = { title: "Remembered for", cell: (row) => row.note };

export function EpilogueScreen() {
  const view = useView("epilogue");
  if (!view) return null;
  const tabs = [
    { id: "outcome", title: "Outcome", icon: "victory", content: <Outcome view={view} /> },
    { id: "charts", title: "Charts", icon: "history", content: <Charts history={view.history} /> },
    { id: "replay", title: "Replay", icon: "map", content: <Replay view={view} /> },
  ];
  const leave = (
    <>
      {view.is_rated && (
        <Button label="Rating and hall of fame" onPress={() => visitScreen("score")} />
      )}
      <Button label="Back to the start" onPress={leaveGame} />
    </>
  );
  return (
    <Screen title="Epilogue" icon="history" subtitle={view.date} aside={leave}>
      <Tabs tabs={tabs} label="Pages" />
    </Screen>
  );
}

function Outcome({ view }: { view: EpilogueView }) {
  const columns = view.placings.some((row) => row.note) ? [...PLACINGS, NOTES] : PLACINGS;
  return (
    <div class="stack">
      <div class="verdict">
        <h2>{view.title}</h2>
        <p>{view.verdict}</p>
      </div>
      <div class="columns">
        <Panel title={view.is_rated ? "What you leave behind" : "Into the next age"}>
          <div class="prose">
            {view.bequest.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
          </div>
        </Panel>
        <Panel title="The nations">
          <Table label="Placings" columns={columns} rows={view.placings} rowKey={(r) => r.seat} />
        </Panel>
      </div>
    </div>
  );
}
