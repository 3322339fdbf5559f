import { useRef, useState } from "preact/hooks";

interface SelectProps {
  value: string;
  options: { value: string; label: string }[];
  onPick: (value: string) => void;
  /** Read aloud, when no `label` element holds the list. */
  label?: string;
  disabled?: boolean;
}

/** A closed list changes at once under a key, whereas an open one keeps its keys to itself. */
const KEY_ACTS_WITHIN_MS = 100;

/** A list whose pick is acted on. Keys only browse it, until Enter or leaving it takes the one shown. */
export function Select({ value, options, onPick, label, disabled }: SelectProps) {
  const [browsed, browse] = useState<string>();
  const keyAt = useRef(-Infinity);
  const pick = (picked: string | undefined) => {
    browse(undefined);
    if (picked !== undefined && picked !== value) onPick(picked);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Escape") browse(undefined);
    else if (event.key !== "Enter") keyAt.current = performance.now();
    else if (browsed !== undefined) {
      event.preventDefault();
      pick(browsed);
    }
  };
  return (
    <select
      aria-label={label}
      value={browsed ?? value}
      disabled={disabled}
      onKeyDown={onKeyDown}
      onChange={({ currentTarget }) => {
        const isByKey = performance.now() - keyAt.current < KEY_ACTS_WITHIN_MS;
        (isByKey ? browse : pick)(currentTarget.value);
        // The list shows what is so, and the pick only once it has been taken.
        if (!isByKey) currentTarget.value = value;
      }}
      onBlur={() => pick(browsed)}
    >
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}
