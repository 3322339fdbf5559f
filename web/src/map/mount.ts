import type { Atlas } from "./atlas";
import { Chart } from "./chart";
import { listen, type TileHandlers } from "./gestures";

/** Canvas pixels to a CSS pixel. A phone's three would more than double the painting. */
const FINEST = 2;

/** A chart that fills its canvas and follows the pointer, with the way to take it down. */
export function mountChart(
  canvas: HTMLCanvasElement,
  atlas: Atlas,
  middle: number,
  handlers: TileHandlers,
): [Chart, () => void] | undefined {
  const pen = canvas.getContext("2d", { alpha: false });
  if (!pen) return undefined;
  const chart = new Chart(pen, atlas);
  const fit = () => {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const ratio = Math.min(devicePixelRatio, FINEST);
    const pixels = (length: number) => Math.max(1, Math.round(length * ratio));
    chart.resize(pixels(canvas.clientWidth), pixels(canvas.clientHeight), rem * ratio);
  };
  fit();
  chart.camera.centreOn(middle);
  chart.camera.arrive();
  const observer = new ResizeObserver(fit);
  observer.observe(canvas);
  const stopListening = listen(canvas, chart, handlers);
  const unmount = () => {
    observer.disconnect();
    stopListening();
    chart.close();
  };
  return [chart, unmount];
}
