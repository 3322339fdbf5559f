import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";
import { Icon } from "./Icon";
import { KeyLayer } from "./keys";

interface DialogProps {
  title: string;
  icon?: string;
  /** Without it the dialog must be answered. */
  onClose?: () => void;
  buttons?: ComponentChildren;
  wide?: boolean;
  children?: ComponentChildren;
}

/** A letter that must be dealt with before anything else; open for as long as it is rendered. */
export function Dialog({ title, icon, onClose, buttons, wide, children }: DialogProps) {
  const heading = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Not the first button: the Enter that ended the turn must not answer the Crown too.
    (element?.querySelector<HTMLElement>("input") ?? element)?.focus();
    return () => element?.close();
  }, []);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    onClose?.();
  };
  return (
    <KeyLayer modal>
      <dialog
        ref={dialog}
        class={`dialog sheet ${wide ? "wide" : ""}`}
        aria-labelledby={heading}
        tabIndex={-1}
        onKeyDown={onKeyDown}
        onCancel={(event) => event.preventDefault()}
      >
        <header>
          {icon && <Icon id={icon} size={2.4} />}
          <h2 id={heading}>{title}</h2>
        </header>
        <div class="dialog-body">{children}</div>
        <footer>
          {buttons}
          {onClose && <Button label="Close" look="quiet" onPress={onClose} />}
        </footer>
      </dialog>
    </KeyLayer>
  );
}
