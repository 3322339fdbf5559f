import { useLayoutEffect, useRef } from "preact/hooks";
import { useSession, useView } from "../api";
import { Button, t } from "../ui";
import { currentScreen } from "../ui/navigation";
import { actsOf } from "./acts";
import type { Chart } from "./chart";
import css from "./MapCanvas.module.css";
import { selectedUnit } from "./orders";
import { watchesRivals } from "./settings";

/** Shows each battle as it is fought, and what the rivals did once a turn begins. */
export function Sights({ chart }: { chart: Chart }) {
  const [view, status, now] = [useView("sights"), useView("status"), useSession()];
  const { motion, camera } = chart;
  const shown = useRef<{ round: number; count: number } | null>(null);
  const turnBegun = useRef(now?.hotSeat ? -1 : now?.turn);
  const isCovered = Boolean(status?.question || currentScreen.value);

  useLayoutEffect(() => {
    if (!view || !now) return;
    // One who has only loaded the page again has seen them. One who takes the chair has not.
    shown.current ??= { round: view.round, count: now.hotSeat ? 0 : view.sights.length };
    const isNewTurn = now.awaited && now.turn !== turnBegun.current;
    const replays = isNewTurn && watchesRivals.peek() && !now.autopilotTurns;
    if (replays && isCovered) return;
    const from = view.round === shown.current.round ? shown.current.count : 0;
    const acts = actsOf(view.sights.slice(from), chart.atlas);
    shown.current = { round: view.round, count: view.sights.length };
    if (now.awaited) turnBegun.current = now.turn;
    if (acts.length === 0) return;
    if (replays) motion.replay(acts);
    else motion.showBattles(acts, isNewTurn || now.autopilotTurns ? undefined : now.seat);
    chart.redraw();
  }, [view, isCovered]);

  const watched = motion.watched.value;
  useLayoutEffect(() => {
    if (!watched) return undefined;
    const before = { ...camera.goal };
    return () => {
      const unit = selectedUnit();
      if (unit) camera.bringIntoView(unit.tile);
      else if (watched === "rivals") camera.lookAt(before);
      chart.redraw();
    };
  }, [watched]);

  if (watched !== "rivals") return null;
  return (
    <div class={`line sheet ${css.replaying}`} role="status">
      {t("map-rivals-moving")}
      <Button label={t("map-skip")} small onPress={() => motion.skip()} />
    </div>
  );
}
