import type { Breakdown, CreedTag } from "../api/schema";
import { Figure, nameOf } from "../ui";
import css from "./faith.module.css";

/** A religion's name beside its colour on the map. */
export function Creed({ of }: { of: CreedTag }) {
  return (
    <span class={`${css.creed} ${of.id ? "" : "muted"}`} style={{ "--creed": of.colour }}>
      {of.name}
    </span>
  );
}

/** What some source brings each turn, a figure for each yield. */
export function Income({
  of,
  label,
}: {
  of: Record<string, Breakdown>;
  label: (kind: string) => string;
}) {
  return (
    <>
      {Object.entries(of).map(([kind, income]) => (
        <Figure key={kind} icon={kind} of={income} label={label(nameOf(kind))} signed />
      ))}
    </>
  );
}
