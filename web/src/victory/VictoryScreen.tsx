import { useView } from "../api";
import type { LegacyView, Race, VictoryView } from "../api/schema";
import {
  Button,
  bannerOf,
  Emblem,
  Figure,
  Icon,
  Meter,
  openScreen,
  Panel,
  Screen,
  Tabs,
  t,
  totalOf,
  useGroup,
} from "../ui";
import { Charts } from "./Charts";
import { Score } from "./Score";
import css from "./victory.module.css";

export function VictoryScreen() {
  const view = useView("victory");
  if (!view) return null;
  const tabs = [
    {
      id: "progress",
      title: t("victory-progress"),
      icon: "victory",
      content: <Progress view={view} />,
    },
    {
      id: "history",
      title: t("victory-history"),
      icon: "history",
      content: <Charts history={view.history} />,
    },
  ];
  const epilogue = (
    <Button label={t("victory-epilogue")} look="primary" onPress={() => openScreen("epilogue")} />
  );
  return (
    <Screen
      title={t("victory-title")}
      icon="victory"
      subtitle={view.summary}
      aside={view.ended && epilogue}
    >
      <Tabs tabs={tabs} label={t("victory-pages")} />
    </Screen>
  );
}

function Progress({ view }: { view: VictoryView }) {
  if (view.races.length === 0) return <Score isFinal={view.ended} />;
  return (
    <div class="stack">
      <div class="columns">
        {view.races.map((race) => (
          <RacePanel key={race.title} race={race} />
        ))}
      </div>
      <Panel title={t("victory-legacies")}>
        <div class={`columns ${css.legacies}`}>
          {view.legacies.map((legacy) => (
            <Legacy key={legacy.name} legacy={legacy} />
          ))}
        </div>
      </Panel>
    </div>
  );
}

function RacePanel({ race }: { race: Race }) {
  return (
    <Panel title={race.title} aside={<Icon id={race.icon} size={1.6} />}>
      <p class={`${css.raceTerms} muted`}>{race.terms}</p>
      <ol ref={useGroup<HTMLOListElement>()} class={css.race}>
        {race.runners.map(({ seat, points, note }) => (
          <li key={seat}>
            <Emblem seat={seat} named />
            <Meter
              label={bannerOf(seat).name}
              value={totalOf(points)}
              max={race.goal}
              colour={bannerOf(seat).colour}
              text={null}
            />
            <Figure of={points} label={bannerOf(seat).name} />
            {note && <strong class={`${css.raceNote} bad`}>{note}</strong>}
          </li>
        ))}
      </ol>
    </Panel>
  );
}

function Legacy({ legacy }: { legacy: LegacyView }) {
  return (
    <div class="card stack">
      <h3>{legacy.name}</h3>
      <p>{legacy.about}</p>
      <div class="row">
        {legacy.holders.map((seat) => (
          <Emblem key={seat} seat={seat} named />
        ))}
        {legacy.holders.length === 0 && <span class="muted">{t("victory-legacy-open")}</span>}
      </div>
    </div>
  );
}
