import { useState } from "preact/hooks";
import type { Choices } from "../api/schema";
import { Button, Dialog, plural } from "../ui";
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
      {placed ? `${plural(placed, "civilization")} placed` : "Rivals by lot"}
      <Button label="Choose homelands…" small onPress={() => setOpen(true)} />
      {open && (
        <Dialog title="Who starts where" onClose={() => setOpen(false)}>
          <p>
            A civilization that you place takes part, and that includes your own. The other seats
            are filled by lot, each in its historic land.
          </p>
          <div class={css.settings}>
            {choices.nations.map((nation) => (
              <label key={nation.id}>
                {nation.name}
                <select
                  value={homelands[nation.id] ?? ""}
                  onChange={({ currentTarget }) => place(nation.id, currentTarget.value)}
                >
                  <option value="">Not placed</option>
                  {choices.lands.map(({ value, name }) => (
                    <option key={value} value={value}>
                      {name} {value === nation.land && "(historic)"}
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
