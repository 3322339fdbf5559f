import type { Signal } from "@preact/signals";
import { leaveGame, useSession } from "../api";
import { SoundSettings } from "../sound/SoundSettings";
import { Button, Dialog, Empty, Group, LanguagePicker, openScreen, Tick, t } from "../ui";
import { advised, animated, guided, lessonsRead } from "../ui/settings";
import css from "./Menu.module.css";
import { ScreenButtons } from "./Toolbar";

function flip(setting: Signal<boolean>): void {
  setting.value = !setting.value;
}

export function Menu({ onClose, onAutopilot }: { onClose: () => void; onAutopilot: () => void }) {
  const showSaves = () => {
    onClose();
    openScreen("saves");
  };
  const flipGuide = () => {
    flip(guided);
    lessonsRead.value = [];
  };
  return (
    <Dialog title="Entrepôt" icon="compass" onClose={onClose}>
      <div class="stack">
        <Group label={t("shell-screens")} class={css.screens}>
          <ScreenButtons onChosen={onClose} />
          <Button label={t("shell-autopilot")} icon="autopilot" onPress={onAutopilot} />
        </Group>
        <Empty>{t("shell-all-saved")}</Empty>
        {!useSession()?.guest && (
          <>
            <Button label={t("shell-screen-saves")} icon="saves" shortcut="s" onPress={showSaves} />
            <Button label={t("shell-leave")} icon="port" shortcut="l" onPress={leaveGame} />
          </>
        )}
        <Tick on={guided.value} onFlip={flipGuide}>
          {t("shell-guide-me")}
        </Tick>
        <Tick on={advised.value} onFlip={() => flip(advised)}>
          {t("shell-advise-me")}
        </Tick>
        <Tick on={animated.value} onFlip={() => flip(animated)}>
          {t("shell-animate")}
        </Tick>
        <SoundSettings />
        <LanguagePicker />
        <p class={`muted ${css.credits}`}>{t("shell-credits")}</p>
      </div>
    </Dialog>
  );
}
