import { useEffect, useState } from "preact/hooks";
import { useView } from "../api";
import { get, report } from "../api/http";
import type { Laurel } from "../api/schema";
import {
  ActionButton,
  BreakdownLines,
  type Column,
  formatNumber,
  Panel,
  rich,
  Table,
  t,
} from "../ui";
import css from "./victory.module.css";

const LAURELS: Column<Laurel>[] = [
  { title: t("victory-rating"), numeric: true, cell: (laurel) => `${laurel.rating}%` },
  { title: t("victory-score"), numeric: true, cell: (laurel) => formatNumber(laurel.score) },
  { title: t("victory-nation"), cell: (laurel) => laurel.nation },
  { title: t("victory-difficulty"), cell: (laurel) => laurel.difficulty },
  { title: t("victory-ending"), cell: (laurel) => `${laurel.ending}, ${laurel.date}` },
];

/** The score and its rating, beside those of finished games. */
export function Score({ isFinal }: { isFinal: boolean }) {
  const view = useView("score");
  if (!view) return null;
  return (
    <div class={`columns ${css.reckoning}`}>
      <Panel
        title={t("victory-your-score")}
        aside={!isFinal && <ActionButton action={view.retire} small />}
      >
        <BreakdownLines of={view.score} />
        <p>
          {rich("victory-your-rating", { rating: <strong>{view.rating}%</strong> })}{" "}
          <span class="muted">{t("victory-rating-about", { difficulty: view.difficulty })}</span>
        </p>
        {!isFinal && (
          <p class="muted">{t("victory-last-year", { year: String(view.last_year) })}</p>
        )}
      </Panel>
      <HallOfFame />
    </div>
  );
}

function HallOfFame() {
  const [laurels, setLaurels] = useState<Laurel[]>([]);
  useEffect(() => void get<Laurel[]>("/hall-of-fame").then(setLaurels, report), []);
  return (
    <Panel title={t("victory-hall-of-fame")}>
      <Table
        label={t("victory-best-games")}
        columns={LAURELS}
        rows={laurels}
        rowKey={(laurel) => laurels.indexOf(laurel)}
        empty={t("victory-no-laurels")}
      />
    </Panel>
  );
}
