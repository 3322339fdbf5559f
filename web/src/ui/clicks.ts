/** The button that the present run of quick clicks began on, and what it did then. */
let run: { button: EventTarget | null; deed: string } | null = null;

addEventListener(
  "click",
  ({ detail }) => {
    if (detail <= 1) run = null;
  },
  { capture: true },
);

/** A quick further click counts on the same button for the same deed, not on what took its place. */
export function isMeant({ detail, currentTarget }: MouseEvent, deed: string): boolean {
  if (detail <= 1) run = { button: currentTarget, deed };
  return run?.button === currentTarget && run.deed === deed;
}
