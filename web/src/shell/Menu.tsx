import type { Signal } from "@preact/signals";
import { leaveGame } from "../api";
import { Button, Dialog, Empty, openScreen } from "../ui";
import { advised, animated, guided, lessonsRead } from "../ui/settings";
import css from "./Menu.module.css";

export function Menu({ onClose }: { onClose: () => void }) {
  const showSaves = () => {
    onClose();
    openScreen("saves");
  };
  const forgetLessons = () => {
    lessonsRead.value = [];
  };
  return (
    <Dialog title="Entrepôt" icon="compass" onClose={onClose}>
      <div class="stack">
        <Empty>Every order is saved as you give it.</Empty>
        <Button label="Saved games" icon="saves" shortcut="s" onPress={showSaves} />
        <Button label="Leave for the start screen" icon="port" shortcut="l" onPress={leaveGame} />
        <Switch setting={guided} label="Guide me through a first game" onChange={forgetLessons} />
        <Switch setting={advised} label="Let the advisors speak" />
        <Switch
          setting={animated}
          label="Animate moves and battles (any key or click skips them)"
        />
        <p class={`muted ${css.credits}`}>
          Icons by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0. Set in
          IM Fell English and Alegreya, under the SIL Open Font License.
        </p>
      </div>
    </Dialog>
  );
}

function Switch(props: { setting: Signal<boolean>; label: string; onChange?: () => void }) {
  const flip = () => {
    props.setting.value = !props.setting.value;
    props.onChange?.();
  };
  return (
    <label class="with-icon">
      <input type="checkbox" checked={props.setting.value} onChange={flip} />
      {props.label}
    </label>
  );
}
