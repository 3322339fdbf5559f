import { useEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";

export interface Series {
  label: string;
  values: (number | null)[];
  colour?: string;
}

interface LineChartProps {
  label: string;
  x: number[];
  xLabel?: string;
  series: Series[];
  /** In rem. */
  height?: number;
  /** The ends of the vertical axis; without it, the axis fits the values. */
  range?: [number, number];
}

const INKS = ["#8c2f23", "#24506b", "#4d6b2e", "#9a7010", "#7b2d5e", "#33261a"];
/** Each line has a dash of its own, so that colour is never the only difference. */
const DASHES = [[], [9, 4], [2, 4], [12, 4, 2, 4], [5, 5], [16, 6], [2, 3, 2, 8]];

export function LineChart(props: LineChartProps) {
  const { label, x, xLabel = "Turn", series, height = 14, range } = props;
  const box = useRef<HTMLElement>(null);
  const contents = JSON.stringify([x, series, range]);
  useEffect(() => {
    const element = box.current;
    if (!element) return;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const size = () => ({ width: element.clientWidth, height: height * rem });
    const axis = {
      stroke: "#5c4b38",
      font: `${0.85 * rem}px "Alegreya Sans"`,
      grid: { stroke: "#33261a1c", width: 1 },
      ticks: { show: false },
    };
    const wholeSteps = [1, 2, 5, 10, 20, 50, 100, 200, 500];
    const options: uPlot.Options = {
      ...size(),
      scales: { x: { time: false, range: spanOf }, y: range ? { range } : {} },
      cursor: { y: false, drag: { x: false, y: false } },
      axes: [
        { ...axis, size: 2 * rem, incrs: wholeSteps, values: (_, ticks) => ticks.map(String) },
        { ...axis, size: 3.4 * rem, ...(range && { incrs: wholeSteps }) },
      ],
      series: [{ label: xLabel, value: (_, at) => at ?? "" }, ...series.map(lineOf)],
    };
    const plot = new uPlot(options, [x, ...series.map((line) => line.values)], element);
    const observer = new ResizeObserver(() => requestAnimationFrame(() => plot.setSize(size())));
    observer.observe(element);
    return () => {
      observer.disconnect();
      plot.destroy();
    };
  }, [contents, height, xLabel]);
  return <figure ref={box} class="line-chart" aria-label={label} />;
}

/** A lone point would be given an axis from zero to twice its turn. */
function spanOf(_: uPlot, first: number, last: number): [number, number] {
  return first === last ? [first - 1, last + 1] : [first, last];
}

function lineOf(line: Series, index: number): uPlot.Series {
  return {
    label: line.label,
    stroke: line.colour ?? INKS[index % INKS.length],
    dash: DASHES[index % DASHES.length],
    width: 2,
    points: { show: line.values.length === 1 },
  };
}
