import { useRef } from "preact/hooks";
import { send } from "../api";
import type { Action } from "../api/schema";
import { Button, type ButtonProps } from "./Button";

interface ActionButtonProps extends Partial<Omit<ButtonProps, "onPress">> {
  action: Action;
  /** Runs once the game has accepted the command. */
  onDone?: () => void;
}

/** A view's ready-made action: sends its command, binds its key, and says why when it cannot. */
export function ActionButton({ action, onDone, ...looks }: ActionButtonProps) {
  const sending = useRef(false);
  const act = async () => {
    if (sending.current) return;
    sending.current = true;
    const outcome = await send(action.command).finally(() => {
      sending.current = false;
    });
    if (outcome.ok) onDone?.();
  };
  return (
    <Button
      label={action.label}
      refusal={action.refusal}
      hint={action.hint}
      shortcut={action.key}
      onPress={act}
      {...looks}
    />
  );
}
