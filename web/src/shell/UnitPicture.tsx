import { useLayoutEffect, useRef } from "preact/hooks";
import { session } from "../api";
import type { UnitCard } from "../api/schema";
import { Plate } from "../map/paint/plate";
import { drawPortrait } from "../map/paint/tokens";

const PIXELS = 128;

/** One of the player's units, just as it stands on the map. */
export function UnitPicture({ card }: { card: UnitCard }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    pen.reset();
    drawPortrait(new Plate(pen, PIXELS, 0, 0), card, session.peek()?.seat ?? 0);
  }, [card.type, card.icon]);
  return <canvas ref={canvas} class="unit-picture" width={PIXELS} height={PIXELS} />;
}
