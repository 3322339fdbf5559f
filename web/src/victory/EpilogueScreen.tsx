import { leaveGame, openGame, passChair, useSession } from "../api";
import { gamePath, post } from "../api/http";
import type { EpilogueView, Placing, Status } from "../api/schema";
import { TwoHalves } from "../industry/TwoHalves";
import {
  Button,
  type Column,
  Emblem,
  Figure,
  Panel,
  Screen,
  Table,
  Tabs,
  t,
  useScreenView,
  Verdict,
} from "../ui";
import { systems } from "../ui/catalog";
import { Charts } from "./Charts";
import { Replay } from "./Replay";
import { Score } from "./Score";
import css from "./victory.module.css";

const PLACINGS: Column<Placing>[] = [
  { title: t("victory-nation"), cell: (row) => <Emblem seat={row.seat} named /> },
  {
    title: t("victory-score"),
    numeric: true,
    cell: (row) => <Figure of={row.score} label={t("victory-score")} />,
  },
  { title: t("victory-settlements"), numeric: true, cell: (row) => row.settlements },
  { title: t("victory-people"), numeric: true, cell: (row) => row.population },
];

const NOTES: Column<Placing> = { title: t("victory-outcome"), cell: (row) => row.note };

export function EpilogueScreen() {
  const view = useScreenView("epilogue");
  const isGuest = useSession()?.guest;
  if (!view) return null;
  const tabs = [
    {
      id: "outcome",
      title: t("victory-outcome"),
      icon: "victory",
      content: <Outcome view={view} />,
    },
    {
      id: "charts",
      title: t("victory-charts"),
      icon: "history",
      content: <Charts history={view.history} />,
    },
    { id: "replay", title: t("victory-replay"), icon: "map", content: <Replay view={view} /> },
  ];
  if (systems.value.includes("modern")) {
    tabs.splice(1, 0, {
      id: "halves",
      title: t("victory-halves"),
      icon: "flag",
      content: <TwoHalves />,
    });
  }
  const leave = (
    <>
      {view.can_play_on && <PlayOn />}
      <NextReader />
      <Button label={t("victory-back-to-start")} onPress={leaveGame} />
    </>
  );
  return (
    <Screen
      title={t("victory-epilogue")}
      icon="victory"
      subtitle={view.date}
      aside={!isGuest && leave}
    >
      <Tabs tabs={tabs} label={t("victory-pages")} />
    </Screen>
  );
}

function PlayOn() {
  const game = useSession()?.game ?? "";
  return (
    <Button
      label={t("victory-play-on")}
      look="primary"
      hint={t("victory-play-on-hint")}
      onPress={() => openGame(post<Status>(gamePath(game, "/sequels"), {}))}
    />
  );
}

/** In hot-seat play each person reads their own ending, with the curtain between them. */
function NextReader() {
  const { people = [], seat = 0, hotSeat } = useSession() ?? {};
  const next = people.find((person) => person.seat > seat) ?? people[0];
  if (!hotSeat || !next || next.seat === seat) return null;
  const label = t("victory-pass-chair", { nation: next.nation });
  return <Button label={label} look="primary" onPress={() => passChair(next.seat)} />;
}

function Outcome({ view }: { view: EpilogueView }) {
  const seat = useSession()?.seat;
  const columns = view.placings.some((row) => row.note) ? [...PLACINGS, NOTES] : PLACINGS;
  return (
    <div class="stack">
      <Verdict title={view.title} picture={<Emblem seat={seat} />}>
        {view.verdict}
      </Verdict>
      <div class={`columns ${css.reckoning}`}>
        <Panel title={view.can_play_on ? t("victory-next-age") : t("victory-bequest")}>
          <div class="prose">
            {view.bequest.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
          </div>
        </Panel>
        <Panel title={t("victory-nations")}>
          <Table
            label={t("victory-placings")}
            columns={columns}
            rows={view.placings}
            rowKey={(r) => r.seat}
          />
        </Panel>
      </div>
      {view.is_rated && <Score isFinal />}
    </div>
  );
}
