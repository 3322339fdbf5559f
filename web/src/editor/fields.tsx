import css from "./editor.module.css";

interface ListProps {
  label: string;
  value: string;
  options: { id: string; name: string }[];
  onPick: (id: string) => void;
}

export function List({ label, value, options, onPick }: ListProps) {
  return (
    <label class={css.field}>
      {label}
      <select value={value} onChange={({ currentTarget }) => onPick(currentTarget.value)}>
        {options.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface NumberProps {
  label: string;
  value: number | null | undefined;
  /** With nothing, once the field is empty. */
  onType: (value: number | undefined) => void;
}

export function Whole({ label, value, onType }: NumberProps) {
  return (
    <label class={css.field}>
      {label}
      <input
        type="number"
        value={value ?? ""}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          onType(Number.isFinite(valueAsNumber) ? Math.trunc(valueAsNumber) : undefined)
        }
      />
    </label>
  );
}

export function Words(props: { label: string; value?: string; onType: (text: string) => void }) {
  return (
    <label class={css.field}>
      {props.label}
      <input
        value={props.value ?? ""}
        onInput={(event) => props.onType(event.currentTarget.value)}
      />
    </label>
  );
}
