import { useState } from "preact/hooks";
import type { Choices } from "../api/schema";
import { Button, Dialog, t } from "../ui";
import css from "./start.module.css";

interface HomelandsProps {
  choices: Choices;
  /** A civilization named here is sure to take part, and starts in that land. */
  homelands: Record<string, string>;
  onChange: (homelands: Record<string, string>) => void;
}

export function Homelands({ choices, homelands, onChange }: HomelandsProps) {
  const [open, setOpen] = useState(false);
  const place = (nation: string, land: string) => {
    const { [nation]: _, ...others } = homelands;
    onChange(land ? { ...others, [nation]: land } : others);
  };
  const placed = Object.keys(homelands).length;
  return (
    <div class={`row spread ${css.worldRow}`}>
      {placed ? t("start-placed", { count: placed }) : t("start-rivals-by-lot")}
      <Button label={t("start-choose-homelands")} small onPress={() => setOpen(true)} />
      {open && (
        <Dialog title={t("start-who-starts-where")} onClose={() => setOpen(false)}>
          <p>{t("start-placing-about")}</p>
          <div class={css.settings}>
            {choices.nations.map((nation) => (
              <label key={nation.id}>
                {nation.name}
                <select
                  value={homelands[nation.id] ?? ""}
                  onChange={({ currentTarget }) => place(nation.id, currentTarget.value)}
                >
                  <option value="">{t("start-not-placed")}</option>
                  {choices.lands.map(({ value, name }) => (
                    <option key={value} value={value}>
                      {value === nation.land ? t("start-historic-land", { land: name }) : name}
                    </option>
                  ))}
                </select>
              </label>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
