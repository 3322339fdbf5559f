import { useState } from "preact/hooks";
import { autopilot } from "../api";
import { Button, Dialog, onEnter, plural } from "../ui";
import { closeAllScreens } from "../ui/navigation";

const MOST_TURNS = 999;

export function AutopilotButton() {
  const [isAsking, setAsking] = useState(false);
  const [typed, setTyped] = useState("10");
  const turns = Number(typed);
  const isSound = Number.isInteger(turns) && turns >= 1 && turns <= MOST_TURNS;
  const start = () => {
    if (!isSound) return;
    setAsking(false);
    closeAllScreens();
    autopilot(turns);
  };
  return (
    <>
      <Button
        label="Autopilot"
        captioned
        icon="autopilot"
        shortcut="Shift+o"
        hint="Let the computer play your nation for a while."
        onPress={() => setAsking(true)}
      >
        <span>Autopilot</span>
      </Button>
      {isAsking && (
        <Dialog
          title="Autopilot"
          icon="autopilot"
          closeLabel="Cancel"
          onClose={() => setAsking(false)}
          buttons={
            <Button
              label={isSound ? `Play ${plural(turns, "turn")}` : "Play"}
              look="primary"
              refusal={isSound ? null : `Give a whole number from 1 to ${MOST_TURNS}.`}
              onPress={start}
            />
          }
        >
          <div class="stack">
            <p class="prose">
              The computer gives your orders and answers your questions. You can watch, and take the
              helm back at any turn.
            </p>
            <label class="row">
              Turns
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
      )}
    </>
  );
}
