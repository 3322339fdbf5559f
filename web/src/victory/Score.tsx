import { useEffect, useState } from "preact/hooks";
import { useView } from "../api";
import { get, report } from "../api/http";
import type { Laurel } from "../api/schema";
import { ActionButton, BreakdownLines, type Column, formatNumber, Panel, Table } from "../ui";
import css from "./victory.module.css";

const LAURELS: Column<Laurel>[] = [
  { title: "Rating", numeric: true, cell: (laurel) => `${laurel.rating}%` },
  { title: "Score", numeric: true, cell: (laurel) => formatNumber(laurel.score) },
  { title: "Nation", cell: (laurel) => laurel.nation },
  { title: "Difficulty", cell: (laurel) => laurel.difficulty },
  { title: "Ending", cell: (laurel) => `${laurel.ending}, ${laurel.date}` },
];

/** The score and its rating, beside those of finished games. */
export function Score({ isFinal }: { isFinal: boolean }) {
  const view = useView("score");
  if (!view) return null;
  return (
    <div class={`columns ${css.reckoning}`}>
      <Panel title="Your score" aside={!isFinal && <ActionButton action={view.retire} small />}>
        <BreakdownLines of={view.score} />
        <p>
          Rating: <strong>{view.rating}%</strong>{" "}
          <span class="muted">(the score, weighted for {view.difficulty})</span>
        </p>
        {!isFinal && <p class="muted">Your service ends in {view.last_year} at the latest.</p>}
      </Panel>
      <HallOfFame />
    </div>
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
