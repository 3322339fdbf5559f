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
  useScreenView,
  Verdict,
} from "../ui";
import { systems } from "../ui/catalog";
import { Charts } from "./Charts";
import { Replay } from "./Replay";
import { Score } from "./Score";
import css from "./victory.module.css";

const PLACINGS: Column<Placing>[] = [
  { title: "Nation", cell: (row) => <Emblem seat={row.seat} named /> },
  { title: "Score", numeric: true, cell: (row) => <Figure of={row.score} label="Score" /> },
  { title: "Settlements", numeric: true, cell: (row) => row.settlements },
  { title: "People", numeric: true, cell: (row) => row.population },
];

const NOTES: Column<Placing> = { title: "Outcome", cell: (row) => row.note };

export function EpilogueScreen() {
  const view = useScreenView("epilogue");
  const isGuest = useSession()?.guest;
  if (!view) return null;
  const tabs = [
    { id: "outcome", title: "Outcome", icon: "victory", content: <Outcome view={view} /> },
    { id: "charts", title: "Charts", icon: "history", content: <Charts history={view.history} /> },
    { id: "replay", title: "Replay", icon: "map", content: <Replay view={view} /> },
  ];
  if (systems.value.includes("modern")) {
    tabs.splice(1, 0, {
      id: "halves",
      title: "The two halves",
      icon: "flag",
      content: <TwoHalves />,
    });
  }
  const leave = (
    <>
      {view.can_play_on && <PlayOn />}
      <NextReader />
      <Button label="Back to the start" onPress={leaveGame} />
    </>
  );
  return (
    <Screen title="Epilogue" icon="victory" subtitle={view.date} aside={!isGuest && leave}>
      <Tabs tabs={tabs} label="Pages" />
    </Screen>
  );
}

function PlayOn() {
  const game = useSession()?.game ?? "";
  return (
    <Button
      label="Play on: the modern age"
      look="primary"
      hint="Fifty turns of coal and factories, as a game of its own. This one is kept as it ended."
      onPress={() => openGame(post<Status>(gamePath(game, "/sequels"), {}))}
    />
  );
}

/** In hot-seat play each person reads their own ending, with the curtain between them. */
function NextReader() {
  const { people = [], seat = 0, hotSeat } = useSession() ?? {};
  const next = people.find((person) => person.seat > seat) ?? people[0];
  if (!hotSeat || !next || next.seat === seat) return null;
  const label = `Pass the chair to ${next.nation}`;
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
        <Panel title={view.can_play_on ? "Into the next age" : "What you leave behind"}>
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
      {view.is_rated && <Score isFinal />}
    </div>
  );
}
