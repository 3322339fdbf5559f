/** The button that the present run of quick clicks began on, and what it did then. */
let run: { button: EventTarget | null; deed: string } | null = null;
/** How many of the run's clicks were long presses, which press nothing. */
let voided = 0;

addEventListener(
  "click",
  ({ detail }) => {
    if (detail > 1) return;
    run = null;
    voided = 0;
  },
  { capture: true },
);

/** Makes the next click the first of its run, however soon it follows this one. */
export function voidClick({ detail }: MouseEvent): void {
  voided = detail;
}

export function isFirst({ detail }: MouseEvent): boolean {
  return detail <= voided + 1;
}

/** A quick further click counts on the same button for the same deed, not on what took its place. */
export function isMeant(event: MouseEvent, deed: string): boolean {
  if (isFirst(event)) run = { button: event.currentTarget, deed };
  return run?.button === event.currentTarget && run.deed === deed;
}
