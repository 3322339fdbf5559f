import { Icon } from "../ui";
import { workerOf } from "../ui/people";
import css from "./colony.module.css";

/** A colonist at work; an expert wears the badge of a trade. */
export function Person({ profession }: { profession: string }) {
  const { strokes, isExpert } = workerOf(profession);
  return (
    <span class={css.person}>
      <svg viewBox="-22 -68 44 70" aria-hidden="true">
        {strokes.map(({ d, colour, width }) =>
          width ? (
            <path key={d} d={d} fill="none" stroke={colour} stroke-width={width} />
          ) : (
            <path key={d} d={d} fill={colour} />
          ),
        )}
      </svg>
      {isExpert && (
        <span class={css.tradeBadge}>
          <Icon id={profession} size={1} />
        </span>
      )}
    </span>
  );
}
