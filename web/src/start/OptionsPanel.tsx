import { useState } from "preact/hooks";
import type { QuirkChoice } from "../api/schema";
import { Button, Dialog, Panel, Tick, t } from "../ui";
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
  { key: "open_books", label: t("start-open-books") },
  { key: "stories", label: t("start-stories") },
  { key: "cheats", label: t("start-cheats") },
] as const;

const isKept = (quirk: QuirkChoice, options: GameOptions) => options.quirks[quirk.id] ?? quirk.kept;

export function OptionsPanel(props: OptionsProps) {
  const { quirks, options, onChange } = props;
  const [choosing, setChoosing] = useState(false);
  const kept = quirks.filter((quirk) => isKept(quirk, options)).length;
  return (
    <Panel title={t("start-options")}>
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
        {t("start-quirks-kept", { kept, all: quirks.length })}
        <Button label={t("start-choose-quirks")} small onPress={() => setChoosing(true)} />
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
        <span>
          <em>{kept ? t("start-quirk-original") : t("start-quirk-mended")}: </em>
          {kept ? quirk.original : quirk.mended}
        </span>
      </label>
    </td>
  );
  return (
    <Dialog
      title={t("start-quirks-title")}
      wide
      onClose={onClose}
      buttons={
        <>
          <Button label={t("start-all-original")} onPress={() => set(quirks, true)} />
          <Button label={t("start-all-mended")} onPress={() => set(quirks, false)} />
        </>
      }
    >
      <table class={`${kit.ledger} ${css.quirks}`}>
        <thead>
          <tr>
            <th scope="col">{t("start-quirk")}</th>
            <th scope="col">{t("start-quirk-original")}</th>
            <th scope="col">{t("start-quirk-mended")}</th>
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
