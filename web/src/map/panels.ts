import type { Chart } from "./chart";
import type { Area } from "./paint/plate";

const PANEL_SELECTOR = ".sheet:not(dialog, dialog *), [data-look]:not(.sheet *, dialog *)";
/** Panels come and go in bursts, as their views arrive. */
const SETTLED_AFTER_MS = 120;

/** What lies over the canvas, in its own pixels. An open screen does not count. */
function panelsOver(canvas: HTMLCanvasElement): Area[] {
  const table = canvas.closest("[inert]") ?? document;
  const frame = canvas.getBoundingClientRect();
  const ratio = canvas.width / frame.width;
  return [...table.querySelectorAll(PANEL_SELECTOR)]
    .map((panel) => panel.getBoundingClientRect())
    .filter(({ width }) => width > 0)
    .map(({ left, top, width, height }) => ({
      left: (left - frame.left) * ratio,
      top: (top - frame.top) * ratio,
      width: width * ratio,
      height: height * ratio,
    }));
}

/** Keeps the camera's subject out from under panels, while `mayMove`. Returns the way to stop. */
export function mindPanels(canvas: HTMLCanvasElement, chart: Chart, mayMove: () => boolean) {
  chart.camera.panels = () => panelsOver(canvas);
  let timer = 0;
  const check = () => {
    if (mayMove() && chart.camera.uncover()) chart.redraw();
  };
  const checkSoon = () => {
    clearTimeout(timer);
    timer = window.setTimeout(check, SETTLED_AFTER_MS);
  };
  const [changes, sizes] = [new MutationObserver(checkSoon), new ResizeObserver(checkSoon)];
  changes.observe(canvas.closest("main") ?? document.body, { subtree: true, childList: true });
  sizes.observe(canvas);
  return () => {
    clearTimeout(timer);
    changes.disconnect();
    sizes.disconnect();
  };
}
