import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { session, useView } from "../api";
import type { StatusView } from "../api/schema";
import { Roster } from "../friends/Roster";
import { Atlas } from "../map/atlas";
import { atlas } from "../map/focus";
import { MapCanvas } from "../map/MapCanvas";
import { MapKeys } from "../map/MapKeys";
import { Minimap } from "../map/Minimap";
import { followMap } from "../map/orders";
import { SCREENS } from "../screens";
import { LeftOut } from "../start/LeftOut";
import { Button, isPhone, t } from "../ui";
import { banners, inUse, names, systems, topics } from "../ui/catalog";
import { closeScreen, currentScreen, openScreen } from "../ui/navigation";
import { Advisor } from "./Advisor";
import { Digest } from "./Digest";
import { Encounter } from "./Encounter";
import { EndTurn } from "./EndTurn";
import css from "./Game.module.css";
import { Goals } from "./Goals";
import { Question } from "./Question";
import { TileCard } from "./TileCard";
import { Toolbar } from "./Toolbar";
import { TopBar } from "./TopBar";
import { UnitPanel } from "./UnitPanel";

/** One seat's game: the map, all that surrounds it, and whichever screen is open over it. */
export function Game() {
  const hasCatalog = useCatalog();
  const status = useView("status");
  useMap();
  useLayoutEffect(() => {
    if (status && JSON.stringify(status.banners) !== JSON.stringify(banners.peek())) {
      banners.value = status.banners;
    }
  }, [status]);
  useLayoutEffect(() => {
    if (status?.ended && !currentScreen.peek()) openScreen("epilogue");
  }, [status?.ended]);
  if (!hasCatalog || !status || !atlas.value)
    return <p class={css.unrolling}>{t("shell-unrolling")}</p>;
  return (
    <div class={css.game}>
      <TopBar status={status} />
      <Toolbar />
      <main>
        <div
          class={css.table}
          data-home="map"
          tabIndex={-1}
          inert={currentScreen.value !== undefined}
        >
          <MapCanvas atlas={atlas.value} />
          <Instruments status={status} />
        </div>
        <OpenScreen />
        <Advisor />
      </main>
      <Goals />
      <Encounter isAsked={status.question !== null} />
      <Question question={status.question} />
      <LeftOut />
    </div>
  );
}

function Instruments({ status }: { status: StatusView }) {
  const [showsChart, setShowsChart] = useState(false);
  return (
    <div class={css.instruments}>
      <h1 class="unseen">{t("shell-map-heading", { date: status.date })}</h1>
      <MapKeys />
      <UnitPanel />
      <div class={`stack ${css.helm}`}>
        <div class={`stack ${css.notes}`}>
          <TileCard />
          <Roster />
        </div>
        <EndTurn status={status} />
      </div>
      <Digest turn={status.turn} />
      {isPhone.value && (
        <Button
          label={t("shell-small-map")}
          icon="map"
          look="icon"
          class={css.chartButton}
          pressed={showsChart}
          onPress={() => setShowsChart(!showsChart)}
        />
      )}
      <div class={css.chart} hidden={isPhone.value && !showsChart}>
        <Minimap />
      </div>
    </div>
  );
}

function OpenScreen() {
  const open = currentScreen.value;
  const Component = inUse(SCREENS).find(({ id }) => id === open?.screen)?.component;
  useLayoutEffect(() => {
    if (open && !Component) closeScreen();
  }, [open]);
  return Component ? <Component key={open?.screen} {...open} /> : null;
}

/** The ruleset never changes within a game, so its words are fetched once. */
function useCatalog(): boolean {
  const [isLoaded, setLoaded] = useState(false);
  const catalog = useView("catalog", isLoaded ? null : {});
  useLayoutEffect(() => {
    if (!catalog) return;
    names.value = catalog.names;
    systems.value = [...catalog.systems, ...(session.peek()?.withFriends ? ["friends"] : [])];
    topics.value = new Set(catalog.topics);
    setLoaded(true);
  }, [catalog]);
  return isLoaded;
}

function useMap(): void {
  const view = useView("map");
  const shownTurn = useRef(-1);
  useLayoutEffect(() => {
    if (!view) return;
    const { turn = 0, awaited } = session.peek() ?? {};
    followMap(new Atlas(view), awaited === true && turn !== shownTurn.current);
    if (awaited) shownTurn.current = turn;
  }, [view]);
}
