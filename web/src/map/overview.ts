import type { Atlas } from "./atlas";
import { newPen, tilesOf } from "./paint/plate";

const UNEXPLORED = [230, 212, 170];

/** The whole map at a pixel a tile. */
export function paintOverview(atlas: Atlas): HTMLCanvasElement {
  const { width, height } = atlas;
  const image = new ImageData(width, height);
  image.data.fill(255);
  for (const [x, y] of tilesOf({ left: 0, top: 0, width, height })) {
    const look = atlas.look(x, y);
    const isDark = look?.relief || look?.density === 3;
    const colour = look?.wash.map((channel) => (isDark ? 0.84 * channel : channel));
    image.data.set(colour ?? UNEXPLORED, 4 * (y * width + x));
  }
  const pen = newPen(width, height);
  pen.putImageData(image, 0, 0);
  return pen.canvas;
}
