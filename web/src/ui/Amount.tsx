import { useState } from "preact/hooks";

interface AmountProps {
  label: string;
  value: number;
  max: number;
  onChange: (value: number) => void;
}

/** A whole number from 1 to `max`. What is half typed stays in the box until it is left. */
export function Amount({ label, value, max, onChange }: AmountProps) {
  const [typed, setTyped] = useState<string>();
  const take = (text: string) => {
    setTyped(text);
    const number = Math.trunc(Number(text));
    if (number >= 1) onChange(Math.min(number, max));
  };
  return (
    <label class="with-icon">
      {label}
      <input
        type="number"
        style={{ width: "4.6rem" }}
        min={1}
        max={max}
        value={typed ?? value}
        onInput={(event) => take(event.currentTarget.value)}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}
