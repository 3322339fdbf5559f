import type { Atlas } from "./atlas";
import { newPen } from "./paint/plate";

const UNEXPLORED = [230, 212, 170];

/** The whole map at a pixel a tile. */
export function paintOverview(atlas: Atlas): HTMLCanvasElement {
  const { width, height } = atlas;
  const image = new ImageData(width, height);
  image.data.fill(255);
  for (let tile = 0; tile < width * height; tile++) {
    const look = atlas.look(tile % width, Math.floor(tile / width));
    const shade = look?.relief || look?.density === 3 ? 0.84 : 1;
    const colour = look?.wash ?? UNEXPLORED;
    for (let band = 0; band < 3; band++) image.data[4 * tile + band] = shade * (colour[band] ?? 0);
  }
  const pen = newPen(width, height);
  pen.putImageData(image, 0, 0);
  return pen.canvas;
}
