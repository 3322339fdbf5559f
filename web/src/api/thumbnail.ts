import type { Sitting } from "./game";
import { gamePath, upload } from "./http";

const WIDTH = 320;
const HEIGHT = 180;
const AT_MOST_EVERY_MS = 15_000;
const DRAWN_WITHIN_MS = 600;

let source: (() => HTMLCanvasElement | null) | undefined;
let last = { game: "", at: 0 };

/** Names the canvas that stands for the game on the saves screen. */
export function setThumbnailSource(canvas: () => HTMLCanvasElement | null): void {
  source = canvas;
}

export function keepThumbnail(sitting: Sitting): void {
  const { game, hot_seat, play } = sitting.game.status.peek();
  // One player's map on the saves screen would be there for the others to study.
  if (hot_seat || play !== "hot_seat") return;
  if (last.game === game && Date.now() - last.at < AT_MOST_EVERY_MS) return;
  last = { game, at: Date.now() };
  setTimeout(() => {
    const picture = source?.();
    if (!picture?.width || !picture.height || sitting.isOver) return;
    const keep = (image: Blob | null) =>
      image && upload(gamePath(game, "/thumbnail"), image).catch(() => null);
    middleOf(picture).toBlob(keep, "image/jpeg", 0.8);
  }, DRAWN_WITHIN_MS);
}

function middleOf(picture: HTMLCanvasElement): HTMLCanvasElement {
  const small = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const scale = Math.max(WIDTH / picture.width, HEIGHT / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  small
    .getContext("2d")
    ?.drawImage(picture, (WIDTH - width) / 2, (HEIGHT - height) / 2, width, height);
  return small;
}
