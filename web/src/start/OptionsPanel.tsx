import { useState } from "preact/hooks";
import type { QuirkChoice } from "../api/schema";
import { Button, Dialog, Panel, Tick } from "../ui";
import kit from "../ui/Table.module.css";
import css from "./start.module.css";

export interface GameOptions {
  open_books: boolean;
  cheats: boolean;
  stories: boolean;
  /** True keeps the original's behaviour. A quirk not named is as the ruleset has it. */
  quirks: Record<string, boolean>;
}

interface OptionsProps {
  quirks: QuirkChoice[];
  options: GameOptions;
  onChange: (options: GameOptions) => void;
}

const SWITCHES = [
  { key: "open_books", label: "Open books: forecast the port's prices" },
  { key: "stories", label: "Stories of the age, where the rules have them" },
  { key: "cheats", label: "Allow the original's cheat keys" },
] as const;

const isKept = (quirk: QuirkChoice, options: GameOptions) => options.quirks[quirk.id] ?? quirk.kept;

export function OptionsPanel(props: OptionsProps) {
  const { quirks, options, onChange } = props;
  const [choosing, setChoosing] = useState(false);
  const kept = quirks.filter((quirk) => isKept(quirk, options)).length;
  return (
    <Panel title="Options">
      {SWITCHES.map(({ key, label }) => (
        <Tick
          key={key}
          class={`line ${css.tickable}`}
          on={options[key]}
          onFlip={() => onChange({ ...options, [key]: !options[key] })}
        >
          {label}
        </Tick>
      ))}
      <div class="row spread">
        Quirks of 1994: {kept} of {quirks.length} kept
        <Button label="Choose quirks…" small onPress={() => setChoosing(true)} />
      </div>
      {choosing && <Quirks {...props} onClose={() => setChoosing(false)} />}
    </Panel>
  );
}

function Quirks({ quirks, options, onChange, onClose }: OptionsProps & { onClose: () => void }) {
  const set = (which: QuirkChoice[], kept: boolean) => {
    const changed = Object.fromEntries(which.map(({ id }) => [id, kept]));
    onChange({ ...options, quirks: { ...options.quirks, ...changed } });
  };
  const side = (quirk: QuirkChoice, kept: boolean) => (
    <td>
      <label class={`line ${css.tickable}`}>
        <input
          type="radio"
          name={quirk.id}
          checked={isKept(quirk, options) === kept}
          onChange={() => set([quirk], kept)}
        />
        {kept ? quirk.original : quirk.mended}
      </label>
    </td>
  );
  return (
    <Dialog
      title="Quirks of the 1994 game"
      wide
      onClose={onClose}
      buttons={
        <>
          <Button label="All original" onPress={() => set(quirks, true)} />
          <Button label="All mended" onPress={() => set(quirks, false)} />
        </>
      }
    >
      <table class={kit.ledger}>
        <thead>
          <tr>
            <th scope="col">Quirk</th>
            <th scope="col">Original</th>
            <th scope="col">Mended</th>
          </tr>
        </thead>
        <tbody>
          {quirks.map((quirk) => (
            <tr key={quirk.id}>
              <th scope="row">{quirk.name}</th>
              {side(quirk, true)}
              {side(quirk, false)}
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
