import { useState } from "preact/hooks";
import { autopilot } from "../api";
import { Button, Dialog, onEnter, t } from "../ui";
import { closeAllScreens } from "../ui/navigation";

const MOST_TURNS = 999;

export function Autopilot({ onClose }: { onClose: () => void }) {
  const [typed, setTyped] = useState("10");
  const turns = Number(typed);
  const isSound = Number.isInteger(turns) && turns >= 1 && turns <= MOST_TURNS;
  const start = () => {
    if (!isSound) return;
    onClose();
    closeAllScreens();
    autopilot(turns);
  };
  return (
    <Dialog
      title={t("shell-autopilot")}
      icon="autopilot"
      closeLabel={t("ui-cancel")}
      onClose={onClose}
      buttons={
        <Button
          label={isSound ? t("shell-play-turns", { turns }) : t("shell-play")}
          look="primary"
          refusal={isSound ? null : t("shell-give-number", { most: MOST_TURNS })}
          onPress={start}
        />
      }
    >
      <div class="stack">
        <p class="prose">{t("shell-autopilot-about")}</p>
        <label class="row">
          {t("shell-turns")}
          <input
            type="number"
            min={1}
            max={MOST_TURNS}
            value={typed}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onKeyDown={onEnter(start)}
          />
        </label>
      </div>
    </Dialog>
  );
}
