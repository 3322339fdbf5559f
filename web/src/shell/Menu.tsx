import type { Signal } from "@preact/signals";
import { leaveGame, useSession } from "../api";
import { Button, Dialog, Empty, LanguagePicker, openScreen, Tick } from "../ui";
import { advised, animated, guided, lessonsRead } from "../ui/settings";
import css from "./Menu.module.css";

function flip(setting: Signal<boolean>): void {
  setting.value = !setting.value;
}

export function Menu({ onClose }: { onClose: () => void }) {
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
        <Empty>Every order is saved as you give it.</Empty>
        {!useSession()?.guest && (
          <>
            <Button label="Saved games" icon="saves" shortcut="s" onPress={showSaves} />
            <Button
              label="Leave for the start screen"
              icon="port"
              shortcut="l"
              onPress={leaveGame}
            />
          </>
        )}
        <Tick on={guided.value} onFlip={flipGuide}>
          Guide me through a first game
        </Tick>
        <Tick on={advised.value} onFlip={() => flip(advised)}>
          Let the advisors speak
        </Tick>
        <Tick on={animated.value} onFlip={() => flip(animated)}>
          Animate moves and battles (any key or click skips them)
        </Tick>
        <LanguagePicker />
        <p class={`muted ${css.credits}`}>
          Icons by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0. Set in
          IM Fell English and Alegreya, under the SIL Open Font License.
        </p>
      </div>
    </Dialog>
  );
}
