import { SCREENS } from "../screens";
import { Dialog } from "../ui";
import { inUse } from "../ui/catalog";
import { keyLabel } from "../ui/keys";
import css from "./ShortcutSheet.module.css";

type Line = [keys: string[], does: string];

const GROUPS: Record<string, Line[]> = {
  "The turn": [
    [["Enter"], "Go to what is idle, then end the turn"],
    [["Shift+Enter"], "End the turn at once"],
    [["Ctrl+Z"], "Undo"],
    [["D"], "Fold or unfold the news"],
    [["Shift+O"], "Autopilot"],
    [["Shift+M"], "Menu"],
    [["Escape"], "Close, cancel or deselect"],
    [["Tab"], "Reach any button or figure"],
  ],
  Units: [
    [["←", "↑", "→", "↓"], "Step; so does the number pad"],
    [["Home", "End", "PgUp", "PgDn"], "Step diagonally"],
    [["G"], "Go to: steer, then Enter"],
    [["W"], "Wait, and take the next idle unit"],
    [["N"], "Take the next unit, idle or not"],
    [["B"], "Found or join a settlement"],
    [["R", "L", "P"], "Road, clear, plow"],
    [["F", "S", "U"], "Fortify, sentry, wake"],
    [["X", "A"], "Explore, automate"],
    [["E"], "Sail to port"],
    [["Space"], "Skip"],
    [["I", "M"], "Enter its settlement; more orders"],
  ],
  "The map": [
    [["Shift+Arrows"], "Pan; or drag"],
    [["+", "−"], "Zoom; or the wheel, or pinch"],
    [["C"], "Centre on the unit"],
    [["V"], "Look about; Enter opens or selects"],
    [["O"], "Next lens"],
    [["Right click"], "Send the unit; or long press, or drag it"],
  ],
  "In a settlement": [
    [["[", "]"], "Previous and next settlement"],
    [["N"], "Pick the next worker"],
    [["B"], "Choose what to build"],
  ],
};

const ORDERS_OF_SYSTEMS: { system: string; line: Line }[] = [
  { system: "outposts", line: [["Y", "K"], "Explorer: found an outpost, survey"] },
  { system: "faith", line: [["H"], "Missionary: build a centre"] },
];

export function ShortcutSheet({ onClose }: { onClose: () => void }) {
  const screens = inUse(SCREENS).flatMap(({ key, title }): Line[] =>
    key ? [[[keyLabel(key)], title]] : [],
  );
  const more = inUse(ORDERS_OF_SYSTEMS).map(({ line }) => line);
  const groups = { ...GROUPS, Units: [...(GROUPS.Units ?? []), ...more], Screens: screens };
  return (
    <Dialog title="Keys" icon="keyboard" wide onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class={css.shortcuts} tabIndex={0}>
        {Object.entries(groups).map(([heading, lines]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            {lines.map(([keys, does]) => (
              <div key={does} class={css.shortcut}>
                {does}
                <span>
                  {keys.map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </span>
              </div>
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
