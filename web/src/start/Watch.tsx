import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { gamePath, get, report } from "../api/http";
import type { Frame, Status } from "../api/schema";
import { Atlas } from "../map/atlas";
import type { Chart } from "../map/chart";
import { mountChart } from "../map/mount";
import { Button, Dialog, t } from "../ui";
import { banners } from "../ui/catalog";
import css from "./start.module.css";

const TURN_MS = 500;
const ignore = () => {};
const LOOKING = {
  hover: ignore,
  tap: ignore,
  send: ignore,
  lead: ignore,
  letGo: ignore,
  grabs: () => false,
};

/** A saved game, turn by turn. Until it is over, only as the person to move saw it. */
export function Watch({ game, onClose }: { game: string; onClose: () => void }) {
  const [status, setStatus] = useState<Status>();
  const [seat, setSeat] = useState<number>();
  const [turn, setTurn] = useState(0);
  const [frame, setFrame] = useState<Frame>();
  const [isPlaying, setPlaying] = useState(false);
  const last = status?.turn ?? 0;
  useEffect(() => void get<Status>(gamePath(game)).then(setStatus, report), []);
  useEffect(() => {
    let wanted = true;
    get<Frame>(gamePath(game, `/frames/${turn}`), { seat }).then(
      (found) => wanted && setFrame(found),
      report,
    );
    return () => {
      wanted = false;
    };
  }, [turn, seat]);
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => (turn < last ? setTurn(turn + 1) : setPlaying(false)), TURN_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, frame]);
  return (
    <Dialog
      title={t("start-watching", {
        date: frame?.date ?? "",
        nation: frame?.banners[seat ?? status?.seat ?? 0]?.name ?? "",
      })}
      wide
      onClose={onClose}
    >
      <div class="stack">
        <div class={css.film}>{frame && <Picture key={seat} frame={frame} />}</div>
        <div class={`row ${css.reel}`}>
          <Button
            label={isPlaying ? t("start-watch-pause") : t("start-watch-play")}
            small
            onPress={() => setPlaying(!isPlaying)}
          />
          <input
            type="range"
            aria-label={t("start-watch-turn")}
            max={last}
            value={turn}
            onInput={(event) => setTurn(event.currentTarget.valueAsNumber)}
          />
          {frame &&
            t("start-watch-standing", {
              turn,
              score: frame.standing.score,
              gold: frame.standing.gold,
            })}
          {status?.ended &&
            status.people.length > 1 &&
            status.people.map((person) => (
              <Button
                key={person.seat}
                label={person.nation}
                small
                pressed={person.seat === (seat ?? status.seat)}
                onPress={() => setSeat(person.seat)}
              />
            ))}
        </div>
      </div>
    </Dialog>
  );
}

function Picture({ frame }: { frame: Frame }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const mounted = useRef<[Chart, () => void] | undefined>(undefined);
  useLayoutEffect(() => {
    const atlas = new Atlas(frame.map);
    banners.value = frame.banners;
    if (canvas.current)
      mounted.current ??= mountChart(canvas.current, atlas, frame.map.home, LOOKING);
    mounted.current?.[0].show(atlas, { selected: null, cursor: null, route: null, lens: null });
  }, [frame]);
  useLayoutEffect(() => () => mounted.current?.[1](), []);
  return <canvas ref={canvas} class="cover" role="img" aria-label={t("start-watch-map")} />;
}
