import type { Point } from "./atlas";

/** A rectangle about its middle, with its half width and half height in tiles. */
export interface Box extends Point {
  across: number;
  down: number;
}

/** What is taken on the map in one frame, so that no label covers another or a piece. */
export class Room {
  private readonly byTile = new Map<number, Box[]>();

  take(box: Box): void {
    for (const tile of tilesUnder(box)) {
      const boxes = this.byTile.get(tile);
      if (boxes) boxes.push(box);
      else this.byTile.set(tile, [box]);
    }
  }

  isFree(box: Box): boolean {
    const overlaps = (other: Box) =>
      Math.abs(other.x - box.x) < other.across + box.across &&
      Math.abs(other.y - box.y) < other.down + box.down;
    return !tilesUnder(box).some((tile) => this.byTile.get(tile)?.some(overlaps));
  }

  /** Takes the first of these that is free. */
  takeOneOf<Choice extends Box>(choices: Choice[]): Choice | undefined {
    const found = choices.find((box) => this.isFree(box));
    if (found) this.take(found);
    return found;
  }
}

const MORE_THAN_ANY_HEIGHT = 4096;

function tilesUnder({ x, y, across, down }: Box): number[] {
  const tiles = [];
  for (let column = Math.floor(x - across); column < x + across; column++) {
    for (let row = Math.floor(y - down); row < y + down; row++) {
      tiles.push(column * MORE_THAN_ANY_HEIGHT + row);
    }
  }
  return tiles;
}
