/** Outlines about the origin, reaching 1 each way. */
const MARKS = [
  "M-.8-.8H.8V.8H-.8Z",
  "M0-1L1 .8H-1Z",
  "M-.9 0a.9 .9 0 1 0 1.8 0a.9 .9 0 1 0-1.8 0",
  "M0-1L1 0 0 1-1 0Z",
  "M0 1L1-.8H-1Z",
  "M-1-.45H1V.45H-1Z",
  "M-.45-1H.45V1H-.45Z",
  "M-.9-.9H.9L.2 0 .9 .9H-.9L-.2 0Z",
  "M-.8-1L1 0-.8 1Z",
  "M-.9-.9H0V0H.9V.9H-.9Z",
  "M.8-1L-1 0 .8 1Z",
  "M-1-.9H1V-.1H.4V.9H-.4V-.1H-1Z",
  "M-.9-.9L0-.2 .9-.9V.9L0 .2-.9 .9Z",
  "M-1 .6a1 1.2 0 0 1 2 0Z",
  "M.2-.9H1L-.2 .9H-1Z",
  "M-1-.6a1 1.2 0 0 0 2 0Z",
];

/** The SVG path that tells a seat's things on the minimap from the others' without colour. */
export function markOf(seat: number): string {
  return MARKS[seat % MARKS.length] ?? "";
}
