import { leaveGame } from "../api";
import { animated } from "../map/motion";
import { Button, Dialog, openScreen } from "../ui";

export function Menu({ onClose }: { onClose: () => void }) {
  const showSaves = () => {
    onClose();
    openScreen("saves");
  };
  return (
    <Dialog title="Entrepôt" icon="compass" onClose={onClose}>
      <div class="stack">
        <p class="empty">Every order is saved as you give it.</p>
        <Button label="Saved games" icon="saves" shortcut="s" onPress={showSaves} />
        <Button label="Leave for the start screen" icon="port" shortcut="l" onPress={leaveGame} />
        <label class="row">
          <input
            type="checkbox"
            checked={animated.value}
            onChange={(event) => {
              animated.value = event.currentTarget.checked;
            }}
          />
          Animate moves and battles (any key or click skips one)
        </label>
        <p class="muted credits">
          Icons by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0. Set in
          IM Fell English and Alegreya, under the SIL Open Font License.
        </p>
      </div>
    </Dialog>
  );
}
