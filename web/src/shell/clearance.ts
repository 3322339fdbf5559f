import { useEffect } from "preact/hooks";
import { centreOn, chart } from "../map/focus";
import { selectedUnit } from "../map/orders";

/** Pans to the selected unit if any panel lies over the place where the view is taking it. */
function uncover(): void {
  const [shown, tile] = [chart.peek(), selectedUnit()?.tile];
  const map = document.querySelector("[data-home=map]");
  if (!shown || !map || map.matches("[inert]") || tile === undefined) return;
  const { camera, atlas } = shown;
  const frame = map.getBoundingClientRect();
  const point = atlas.middle(tile, camera.x);
  const panels = [...(map.parentElement?.querySelectorAll(".sheet") ?? [])];
  const isCovered = () => {
    const side = (camera.goal.scale * frame.width) / camera.width;
    const x = frame.left + frame.width / 2 + (point.x - camera.goal.x) * side;
    const y = frame.top + frame.height / 2 + (point.y - camera.goal.y) * side;
    return panels.some((panel) => {
      const { left, right, top, bottom } = panel.getBoundingClientRect();
      return (
        x + side / 2 > left && x - side / 2 < right && y + side / 2 > top && y - side / 2 < bottom
      );
    });
  };
  if (!isCovered()) return;
  centreOn(tile);
  // At the map's edge the camera stops short of the unit.
  if (isCovered()) Object.assign(camera.goal, point);
}

/** For a panel over the map: keeps the selected unit in sight as it moves, or as `subject` changes. */
export function useClearOfUnit(subject: unknown): void {
  useEffect(uncover, [subject, selectedUnit()?.tile]);
}
