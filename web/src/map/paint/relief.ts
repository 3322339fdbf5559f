import { INK } from "./looks";
import { hash, mix } from "./noise";
import { line, type Pen, wash } from "./plate";

type Corner = readonly [number, number];

function through(corners: Corner[]): string {
  return corners.map(([x, y]) => `${x} ${y}`).join("L");
}

/** A broken line from the summit to a foot. */
function slope(summit: Corner, foot: Corner, variant: number, salt: number): Corner[] {
  return [0, 0.2, 0.38, 0.58, 0.78, 1].map((share, step) => {
    const jag = share % 1 ? (step % 2 ? 1 : -1) * (1.5 + 3.5 * hash(step, variant, salt)) : 0;
    return [mix(summit[0], foot[0], share ** 1.2) + jag, mix(summit[1], foot[1], share)];
  });
}

/** Fades into the ground at its foot, so that a range does not look pasted on. */
function rising(pen: Pen, colour: string): CanvasGradient {
  const gradient = pen.createLinearGradient(0, 8, 0, -8);
  gradient.addColorStop(0, `${colour}00`);
  gradient.addColorStop(1, colour);
  return gradient;
}

/** A peak in profile with its eastern face hatched, as old charts show them. */
export function engraveMountain(pen: Pen, variant: number): void {
  const height = 58 + 20 * hash(variant, 0, 11);
  const summit: Corner = [12 * hash(variant, 1, 11) - 6, -height];
  const west = slope(summit, [-46, 2], variant, 12);
  const east = slope(summit, [46, 2], variant, 13);
  const ridge = slope(summit, [8, 8], variant, 14);
  const skyline = `M${through([...west.toReversed(), ...east])}`;
  const body = new Path2D(`${skyline}L8 9Z`);
  const shadow = new Path2D(`M${through([...ridge.toReversed(), ...east])}Z`);

  pen.fillStyle = rising(pen, "#dcc79c");
  pen.fill(body);
  pen.save();
  pen.clip(body);
  const snowline = -height * 0.62;
  if (height > 66) wash(pen, `M-30-90V${snowline}l14 3 6-7 5 9 6-8 7 8 6-6 16 2V-90`, "#fffbee");
  pen.fillStyle = rising(pen, "#5d4630");
  pen.globalAlpha = 0.42;
  pen.fill(shadow);
  pen.globalAlpha = 1;
  pen.clip(shadow);
  for (let y = -height - 10; y < -6; y += 5.5) line(pen, `M-8 ${y + 22}l56-26`, 0.85, `${INK}99`);
  pen.restore();

  for (const [x, y] of west.slice(2, 5)) line(pen, `M${x + 7} ${y + 3}l-3 8`, 0.9, `${INK}88`);
  line(pen, `M${through(ridge.slice(0, 5))}`, 1.2);
  line(pen, skyline, 1.9);
}

export function engraveHill(pen: Pen, variant: number): void {
  const height = 20 + 7 * hash(variant, 0, 21);
  const crest = 8 * hash(variant, 1, 21) - 5;
  const skyline = `M-31 1C-20-4 ${crest - 15} ${-height} ${crest} ${-height}S20-4 31 1`;
  const body = new Path2D(`${skyline}Q0 12-31 1`);
  pen.fillStyle = rising(pen, "#d9c588");
  pen.fill(body);
  pen.save();
  pen.clip(body);
  wash(pen, `M${crest} ${-height}Q${crest + 11}-10 4 5L40 3V-30`, "#6b4f2a3d");
  for (let step = 0; step < 6; step++) {
    const [x, y] = [crest + 6 + step * 4, -height + step * step * 0.3 + step * 2.4];
    line(pen, `M${x} ${y}q0 ${8 - step / 2} -4 ${15 - step * 1.4}`, 0.9, `${INK}99`);
  }
  pen.restore();
  line(pen, skyline, 1.6);
}
