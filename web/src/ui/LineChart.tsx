import { useEffect, useRef, useState } from "preact/hooks";
import uPlot from "uplot";
import { t } from "../texts";
import "uplot/dist/uPlot.min.css";
import css from "./LineChart.module.css";
import { formatNumber } from "./numbers";

export interface Series {
  label: string;
  values: (number | null)[];
  colour?: string;
}

interface LineChartProps {
  label: string;
  /** Turns. */
  x: number[];
  series: Series[];
  /** In rem. */
  height?: number;
  /** The ends of the vertical axis; without it, the axis fits the values. */
  range?: [number, number];
}

const INKS = ["#8c2f23", "#24506b", "#4d6b2e", "#9a7010", "#7b2d5e", "#33261a"];
/** Each line has a dash and a weight of its own, so that colour is never the only difference. */
const DASHES = [
  [],
  [9, 4],
  [2, 4],
  [12, 4, 2, 4],
  [4, 8],
  [20, 5],
  [2, 3, 2, 10],
  [10, 3, 2, 3, 2, 3],
];
const WEIGHTS = [2.5, 1.25];

function penOf(line: Series, index: number) {
  return {
    stroke: line.colour ?? INKS[index % INKS.length],
    dash: DASHES[index % DASHES.length] ?? [],
    width: WEIGHTS[Math.floor(index / DASHES.length) % WEIGHTS.length],
  };
}

export function LineChart({ label, x, series, height = 14, range }: LineChartProps) {
  const box = useRef<HTMLDivElement>(null);
  const drawn = useRef<uPlot | null>(null);
  const [pointedAt, pointAt] = useState<number | null>(null);
  const [rem, setRem] = useState(rootSize);
  const contents = JSON.stringify([x, series, range]);
  useEffect(() => {
    const element = box.current;
    if (!element) return;
    const size = () => ({ width: element.clientWidth, height: element.clientHeight });
    const options: uPlot.Options = {
      ...size(),
      scales: { x: { time: false, range: spanOf }, y: range ? { range } : {} },
      cursor: { y: false, drag: { x: false, y: false } },
      focus: { alpha: 0.15 },
      legend: { show: false },
      axes: axes(rem),
      series: [{}, ...series.map(lineOf)],
      hooks: { setCursor: [({ cursor }) => pointAt(cursor.idx ?? null)] },
    };
    const plot = new uPlot(options, [x, ...series.map((line) => line.values)], element);
    const refit = () => {
      plot.setSize(size());
      setRem(rootSize());
    };
    const observer = new ResizeObserver(() => requestAnimationFrame(refit));
    observer.observe(element);
    drawn.current = plot;
    return () => {
      observer.disconnect();
      plot.destroy();
    };
  }, [contents, rem]);
  const single = (index: number | null) => () =>
    drawn.current?.setSeries(index === null ? null : index + 1, { focus: true });
  return (
    <figure class={css.lineChart} aria-label={label}>
      <div ref={box} style={{ height: `${height}rem` }} />
      <figcaption class="row">
        <span class="muted">
          {pointedAt === null ? t("ui-by-turn") : t("ui-at-turn", { turn: String(x[pointedAt]) })}
        </span>
        {series.map((line, index) => (
          <button
            key={line.label}
            type="button"
            class="with-icon"
            onPointerEnter={single(index)}
            onFocus={single(index)}
            onPointerLeave={single(null)}
            onBlur={single(null)}
          >
            <Stroke {...penOf(line, index)} />
            {line.label} <strong>{readingOf(line, pointedAt)}</strong>
          </button>
        ))}
      </figcaption>
    </figure>
  );
}

function Stroke({ stroke, dash, width }: ReturnType<typeof penOf>) {
  return (
    <svg width="40" height="6" aria-hidden="true">
      <path d="M0 3H40" stroke={stroke} stroke-width={width} stroke-dasharray={dash.join(" ")} />
    </svg>
  );
}

/** The value under the pointer, or else the latest. */
function readingOf({ values }: Series, at: number | null): string {
  const value = at === null ? values.findLast((each) => each !== null) : values[at];
  return typeof value === "number" ? formatNumber(value) : "–";
}

function rootSize(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}

function axes(rem: number): uPlot.Axis[] {
  const axis = {
    stroke: "#5c4b38",
    font: `${0.85 * rem}px "Alegreya Sans"`,
    grid: { stroke: "#33261a1c", width: 1 },
    ticks: { show: false },
    incrs: [0, 1, 2, 3, 4, 5, 6, 7].flatMap((power) => [1, 2, 5].map((step) => step * 10 ** power)),
  };
  return [
    { ...axis, size: 2 * rem, values: (_, ticks) => ticks.map(String) },
    { ...axis, size: 3.9 * rem, space: 1.5 * rem },
  ];
}

/** A lone point would be given an axis from zero to twice its turn. */
function spanOf(_: uPlot, first: number, last: number): [number, number] {
  return first === last ? [first - 1, last + 1] : [first, last];
}

function lineOf(line: Series, index: number): uPlot.Series {
  const pen = penOf(line, index);
  // The plot scales a line's weight to the screen, but not its dashes.
  const dash = pen.dash.map((length) => length * devicePixelRatio);
  return { ...pen, dash, points: { show: line.values.length === 1 } };
}
