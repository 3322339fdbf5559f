import { useEffect, useRef, useState } from "preact/hooks";
import type { EpilogueView, Holding, MapView } from "../api/schema";
import { Atlas } from "../map/atlas";
import { paintArea } from "../map/paint/chunk";
import { Button, bannerOf, Emblem, t, useTip } from "../ui";
import css from "./victory.module.css";

const PIXELS_ACROSS = 1440;
const WHOLE_REPLAY_MS = 16_000;
const SLOWEST_STEP_MS = 400;

/** The whole world, with its settlements as they stood on any turn. */
export function Replay({ view }: { view: EpilogueView }) {
  const last = view.dates.length - 1;
  const [step, setStep] = useState(last);
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (!playing) return;
    if (step >= last) return setPlaying(false);
    const wait = Math.min(SLOWEST_STEP_MS, WHOLE_REPLAY_MS / last);
    const timer = setTimeout(() => setStep(step + 1), wait);
    return () => clearTimeout(timer);
  }, [playing, step, last]);
  const playOrPause = () => {
    if (step >= last) setStep(0);
    setPlaying(!playing);
  };

  const turn = view.history.turns[step] ?? 0;
  const standing = view.holdings.filter(({ since, until }) => since <= turn && turn < until);
  const seats = [...new Set(standing.map((holding) => holding.seat))].sort((a, b) => a - b);
  const townsOf = (seat: number) => standing.filter((each) => each.seat === seat && !each.outpost);
  const { width, height } = view.map;
  return (
    <div class={`stack ${css.replay}`}>
      <div class="row">
        <Button
          label={playing ? t("victory-pause") : t("victory-play")}
          shortcut="p"
          onPress={playOrPause}
        />
        <input
          type="range"
          aria-label={t("victory-date")}
          aria-valuetext={view.dates[step]}
          max={last}
          value={step}
          onInput={(event) => setStep(event.currentTarget.valueAsNumber)}
        />
        <strong class={css.replayDate}>{view.dates[step]}</strong>
      </div>
      <div class={css.replayMap} style={{ "--aspect": width / height }}>
        <Terrain map={view.map} />
        <svg
          class="cover"
          viewBox={`0 0 ${width} ${height}`}
          role="img"
          aria-label={t("victory-replay-map")}
        >
          {standing.map((holding) => (
            <Town key={`${holding.tile}/${holding.since}`} holding={holding} width={width} />
          ))}
        </svg>
      </div>
      <ul class="row">
        {seats.map((seat) => (
          <li key={seat} class="with-icon">
            <Emblem seat={seat} named />
            <span class="muted">
              {t("victory-settlement-count", { count: townsOf(seat).length })}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Terrain({ map }: { map: MapView }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = map;
  const scale = Math.round(PIXELS_ACROSS / Math.max(width, height));
  useEffect(() => {
    const painted = paintArea(new Atlas(map), { left: 0, top: 0, width, height }, scale);
    canvas.current?.getContext("2d")?.drawImage(painted, 0, 0);
  }, [map.terrain]);
  return <canvas ref={canvas} class="cover" width={width * scale} height={height * scale} />;
}

/** A settlement is its owner's shield within a wash of colour; an outpost is a smaller one. */
function Town({ holding, width }: { holding: Holding; width: number }) {
  const { name, colour } = bannerOf(holding.seat);
  const x = (holding.tile % width) + 0.5;
  const y = Math.floor(holding.tile / width) + 0.5;
  const size = (holding.outpost ? 1.8 : 3) * (width < 100 ? 0.8 : 1);
  return (
    <g transform={`translate(${x} ${y})`} {...useTip(`${holding.name} (${name})`)}>
      <circle r={0.8 * size} fill={colour} opacity="0.3" />
      <svg
        x={-size / 2}
        y={-size / 2}
        width={size}
        height={size}
        font-size={size}
        aria-hidden="true"
      >
        <Emblem seat={holding.seat} size={1} />
      </svg>
    </g>
  );
}
