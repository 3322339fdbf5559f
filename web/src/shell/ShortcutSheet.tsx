import { SCREENS } from "../screens";
import { Dialog, t } from "../ui";
import { inUse } from "../ui/catalog";
import { keyLabel } from "../ui/keys";
import css from "./ShortcutSheet.module.css";

type Line = [keys: string[], does: string];

const GROUPS: Record<string, Line[]> & { units: Line[] } = {
  turn: [
    [["Enter"], t("shell-key-next")],
    [["Shift+Enter"], t("shell-key-end")],
    [["Ctrl+K"], t("shell-key-find")],
    [["Ctrl+Z"], t("shell-undo")],
    [["D"], t("shell-key-news")],
    [["Shift+O"], t("shell-autopilot")],
    [["Shift+M"], t("shell-menu")],
    [["Escape"], t("shell-key-close")],
  ],
  units: [
    [["←", "↑", "→", "↓"], t("shell-key-step")],
    [["Home", "End", "pageUp", "pageDown"], t("shell-key-diagonal")],
    [["G"], t("shell-key-go")],
    [["W"], t("shell-key-wait")],
    [["N"], t("shell-key-unit")],
    [["B"], t("shell-key-found")],
    [["R", "L", "P"], t("shell-key-work")],
    [["F", "S", "U"], t("shell-key-stand")],
    [["X", "A"], t("shell-key-explore")],
    [["E"], t("shell-key-sail")],
    [["Space"], t("shell-key-skip")],
    [["I", "M"], t("shell-key-enter")],
  ],
  map: [
    [["Shift+Arrows"], t("shell-key-pan")],
    [["+", "−"], t("shell-key-zoom")],
    [["C"], t("shell-key-centre")],
    [["V"], t("shell-key-look")],
    [["Shift+L"], t("shell-around")],
    [["O"], t("shell-key-lens")],
    [[t("shell-right-click")], t("shell-key-send")],
  ],
  screen: [
    [["Tab"], t("shell-key-tab")],
    [["←", "↑", "→", "↓"], t("shell-key-within")],
  ],
  settlement: [
    [["[", "]"], t("shell-key-settlements")],
    [["N"], t("shell-key-worker")],
    [["B"], t("shell-key-build")],
    [["F", "C", "J", "H", "G", "S"], t("shell-key-panels")],
  ],
  port: [
    [["1", "9", "U"], t("shell-key-sell")],
    [["S"], t("shell-key-set-sail")],
    [["N"], t("shell-key-ship")],
    [["M", "D"], t("shell-key-market-docks")],
  ],
};

const ORDERS_OF_SYSTEMS: { system: string; line: Line }[] = [
  { system: "outposts", line: [["Y", "K"], t("shell-key-explorer")] },
  { system: "faith", line: [["H"], t("shell-key-missionary")] },
];

export function ShortcutSheet({ onClose }: { onClose: () => void }) {
  const screens = inUse(SCREENS).flatMap(({ key, title }): Line[] => (key ? [[[key], title]] : []));
  const more = inUse(ORDERS_OF_SYSTEMS).map(({ line }) => line);
  const groups = { ...GROUPS, units: [...GROUPS.units, ...more], screens };
  return (
    <Dialog title={t("shell-keys")} icon="keyboard" wide onClose={onClose}>
      <div class={css.shortcuts}>
        {Object.entries(groups).map(([heading, lines]) => (
          <section key={heading}>
            <h3>{t(`shell-keys-of-${heading}`)}</h3>
            {lines.map(([keys, does]) => (
              <div key={does} class={css.shortcut}>
                {does}
                <span>
                  {keys.map((key) => (
                    <kbd key={key}>{keyLabel(key)}</kbd>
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
