import { type Atlas, MAJOR_RIVER, type Point, RIVER, ROAD, SITE } from "../atlas";
import { SEA_INK } from "./looks";
import { mix, wanderX, wanderY } from "./noise";
import { type Area, line, type Plate, tilesOf } from "./plate";

type Step = readonly [number, number];
export type Course = Point[];

const STRAIGHT: Step[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const DIAGONAL: Step[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

/** The curves within a tile that join the edges a way leaves by. */
function coursesOf(x: number, y: number, exits: Step[], wander: number): Course[] {
  const [first, second] = exits;
  const middle: Step = [0, 0];
  let pairs: [Step, Step][] = exits.map((exit) => [exit, middle]);
  if (first && second && exits.length === 2) pairs = [[first, second]];
  if (!first)
    pairs = [
      [
        [-0.6, 0.2],
        [0.6, 0.2],
      ],
    ];
  return pairs.map(([from, to]) =>
    [0, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875, 1].map((share) => {
      const bend = (axis: 0 | 1) => ((1 - share) ** 2 * from[axis] + share ** 2 * to[axis]) / 2;
      const [px, py] = [x + 0.5 + bend(0), y + 0.5 + bend(1)];
      return { x: px - wander * wanderX.at(px, py), y: py - wander * wanderY.at(px, py) };
    }),
  );
}

export function riverCourses(atlas: Atlas, x: number, y: number): Course[] {
  if (!atlas.has(x, y, RIVER) || atlas.look(x, y)?.water) return [];
  const exits = STRAIGHT.filter(([dx, dy]) => atlas.has(x + dx, y + dy, RIVER));
  const isEnd = exits.length < 2;
  const mouth = STRAIGHT.find(([dx, dy]) => atlas.look(x + dx, y + dy)?.water);
  const unknown = STRAIGHT.find(([dx, dy]) => !atlas.look(x + dx, y + dy));
  if (isEnd && mouth) exits.push([mouth[0] * 1.15, mouth[1] * 1.15]);
  else if (isEnd && unknown) exits.push(unknown);
  return coursesOf(x, y, exits, 0.8);
}

export function roadCourses(atlas: Atlas, x: number, y: number): Course[] {
  const paved = (dx: number, dy: number) => atlas.has(x + dx, y + dy, ROAD | SITE);
  if (!paved(0, 0)) return [];
  const exits = [
    ...STRAIGHT.filter(([dx, dy]) => paved(dx, dy)),
    ...DIAGONAL.filter(([dx, dy]) => paved(dx, dy) && !paved(dx, 0) && !paved(0, dy)),
  ];
  return exits.length || !atlas.has(x, y, SITE) ? coursesOf(x, y, exits, 0.4) : [];
}

function trace(path: Path2D, course: Course): void {
  course.forEach((point, step) => {
    const next = course[step + 1];
    if (step === 0) path.moveTo(point.x, point.y);
    else if (!next) path.lineTo(point.x, point.y);
    else
      path.quadraticCurveTo(point.x, point.y, mix(point.x, next.x, 0.5), mix(point.y, next.y, 0.5));
  });
}

export function paintWays(plate: Plate, area: Area, atlas: Atlas): void {
  const { pen } = plate;
  const [minor, major, roads] = [new Path2D(), new Path2D(), new Path2D()];
  for (const [x, y] of tilesOf(area, 1)) {
    const river = atlas.has(x, y, MAJOR_RIVER) ? major : minor;
    for (const course of riverCourses(atlas, x, y)) trace(river, course);
    for (const course of roadCourses(atlas, x, y)) trace(roads, course);
  }
  // The banks end square and the water round, so that a river's mouth opens into the sea.
  pen.lineCap = "butt";
  line(pen, minor, 0.09, SEA_INK);
  line(pen, major, 0.165, SEA_INK);
  pen.lineCap = "round";
  line(pen, minor, 0.055, "#aed4cf");
  line(pen, major, 0.125, "#aed4cf");
  line(pen, roads, 0.066, "#7d5a34");
  line(pen, roads, 0.04, "#ecd29a");
}
