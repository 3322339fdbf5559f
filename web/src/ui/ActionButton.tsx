import { useState } from "preact/hooks";
import { type Result, send, sendAnother } from "../api";
import type { Action } from "../api/schema";
import { t } from "../texts";
import { Button, type ButtonProps } from "./Button";
import { Dialog } from "./Dialog";
import { BreakdownLines } from "./Figure";

interface ActionButtonProps extends Partial<Omit<ButtonProps, "onPress">> {
  action: Action;
  /** Runs once the game has accepted the command. */
  onDone?: (result: Result) => void;
}

/** A view's ready-made action: sends its command, binds its key, and says why when it cannot. */
export function ActionButton({ action, onDone, ...looks }: ActionButtonProps) {
  const [confirming, setConfirming] = useState(false);
  const act = async () => {
    setConfirming(false);
    const result = await (looks.once ? send : sendAnother)(action.command);
    if (result.ok) onDone?.(result);
  };
  const hint = action.cost ? (
    <>
      {action.hint}
      <BreakdownLines of={action.cost} />
    </>
  ) : (
    action.hint
  );
  return (
    <>
      <Button
        label={action.label}
        refusal={action.refusal}
        hint={hint}
        shortcut={action.key}
        deed={JSON.stringify(action.command)}
        onPress={action.confirm ? () => setConfirming(true) : act}
        {...looks}
      />
      {confirming && <Confirmation action={action} onYes={act} onNo={() => setConfirming(false)} />}
    </>
  );
}

export function Confirmation(props: { action: Action; onYes: () => void; onNo: () => void }) {
  const { action, onYes, onNo } = props;
  return (
    <Dialog
      title={t("ui-are-you-sure")}
      icon="warning"
      closeLabel={t("ui-cancel")}
      onClose={onNo}
      buttons={<Button label={action.label} look="primary" shortcut="y" onPress={onYes} />}
    >
      <p class="prose">{action.confirm}</p>
    </Dialog>
  );
}
