import { session } from "../api";
import type { UnitCard } from "../api/schema";
import { newPen, Plate } from "../map/paint/plate";
import { drawPortrait } from "../map/paint/tokens";
import { bannerOf } from "../ui/catalog";
import css from "./UnitPanel.module.css";

const PIXELS = 128;
/** Kept as images, since every canvas on a page adds to the cost of a frame. */
const pictures = new Map<string, string>();

/** One of the player's units, just as it stands on the map. */
export function UnitPicture({ card }: { card: UnitCard }) {
  const seat = session.peek()?.seat ?? 0;
  const key = [card.type, card.icon, bannerOf(seat).colour].join();
  if (!pictures.has(key)) {
    const pen = newPen(PIXELS, PIXELS);
    drawPortrait(new Plate(pen, PIXELS, 0, 0), card, seat);
    pictures.set(key, pen.canvas.toDataURL());
  }
  return <img class={css.unitPicture} src={pictures.get(key)} alt="" draggable={false} />;
}
