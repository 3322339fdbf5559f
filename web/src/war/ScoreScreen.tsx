import { useEffect, useState } from "preact/hooks";
import { leaveGame, useView } from "../api";
import { get, report } from "../api/http";
import type { FinalStanding, Laurel } from "../api/schema";
import {
  ActionButton,
  BreakdownLines,
  Button,
  type Column,
  Emblem,
  Icon,
  Panel,
  Screen,
  Table,
} from "../ui";
import "./war.css";

const STANDINGS: Column<FinalStanding>[] = [
  {
    title: "Nation",
    cell: ({ seat, name }) => (
      <span class="with-icon">
        <Emblem seat={seat} /> {name}
      </span>
    ),
  },
  { title: "Score", numeric: true, cell: (standing) => standing.score },
];

const LAURELS: Column<Laurel>[] = [
  { title: "Rating", numeric: true, cell: (laurel) => `${laurel.rating}%` },
  { title: "Score", numeric: true, cell: (laurel) => laurel.score },
  { title: "Nation", cell: (laurel) => laurel.nation },
  { title: "Difficulty", cell: (laurel) => laurel.difficulty },
  { title: "Ending", cell: (laurel) => `${laurel.ending}, ${laurel.date}` },
];

export function ScoreScreen() {
  const view = useView("score");
  if (!view) return null;
  const { verdict } = view;
  return (
    <Screen
      title={verdict ? "The end of the game" : "Score"}
      icon="score"
      subtitle={!verdict && `Your service ends in ${view.last_year} at the latest.`}
      aside={
        verdict ? (
          <Button label="Start screen" onPress={leaveGame} />
        ) : (
          <ActionButton action={view.retire} />
        )
      }
    >
      {verdict && (
        <div class="judgement">
          <Icon id={verdict.won ? "victory" : "crown"} size={4} />
          <h2>{verdict.title}</h2>
          <p class="prose">{verdict.text}</p>
        </div>
      )}
      <div class="columns">
        <div class="stack">
          <Panel title="Your score">
            <BreakdownLines of={view.score} />
            <p>
              Rating: <strong>{view.rating}%</strong>{" "}
              <span class="muted">(the score, weighted for {view.difficulty})</span>
            </p>
          </Panel>
          {verdict && (
            <Panel title="All the powers">
              <Table
                label="Final scores"
                columns={STANDINGS}
                rows={view.standings}
                rowKey={(row) => row.seat}
              />
            </Panel>
          )}
        </div>
        <HallOfFame key={verdict?.title} />
      </div>
    </Screen>
  );
}

function HallOfFame() {
  const [laurels, setLaurels] = useState<Laurel[]>([]);
  useEffect(() => void get<Laurel[]>("/hall-of-fame").then(setLaurels, report), []);
  return (
    <Panel title="Hall of fame">
      <Table
        label="The best finished games"
        columns={LAURELS}
        rows={laurels}
        rowKey={(laurel) => laurels.indexOf(laurel)}
        empty="No finished game has a place here yet."
      />
    </Panel>
  );
}
