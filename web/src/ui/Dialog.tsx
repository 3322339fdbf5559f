import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../texts";
import { Button } from "./Button";
import css from "./Dialog.module.css";
import { hasKeyboard, openDialogs } from "./device";
import { Icon } from "./Icon";
import { Key, KeyLayer } from "./keys";
import { useScrollStop } from "./scrolling";

interface DialogProps {
  title: string;
  icon?: string;
  /** Without it the dialog must be answered. */
  onClose?: () => void;
  closeLabel?: string;
  buttons?: ComponentChildren;
  wide?: boolean;
  /** It is opened in order to type, so its box calls up the keyboard of a touch screen. */
  forTyping?: boolean;
  class?: string;
  children?: ComponentChildren;
}

/** A letter that must be dealt with before anything else; open for as long as it is rendered. */
export function Dialog(props: DialogProps) {
  const { title, icon, onClose, closeLabel = t("ui-close"), buttons, wide, children } = props;
  const heading = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Not the first button: the Enter that ended the turn must not answer the Crown too.
    // Nor a tick box or a slider, which would swallow the buttons' keys.
    const box = element?.querySelector<HTMLElement>("input:not([type=checkbox], [type=range])");
    (box && (props.forTyping || hasKeyboard.peek()) ? box : element)?.focus();
    openDialogs.value = openDialogs.peek() + 1;
    return () => {
      element?.close();
      openDialogs.value = openDialogs.peek() - 1;
    };
  }, []);
  const body = useScrollStop();
  return (
    <KeyLayer modal>
      <Key name="Escape" act={() => onClose?.()} />
      <dialog
        ref={dialog}
        class={`${css.dialog} sheet ${wide ? css.wide : ""} ${props.class ?? ""}`}
        aria-labelledby={heading}
        tabIndex={-1}
        data-home
        onCancel={(event) => event.preventDefault()}
      >
        <div class={`line ${css.head}`}>
          {icon && <Icon id={icon} size={2.4} />}
          <h2 id={heading}>{title}</h2>
        </div>
        <div ref={body} class={css.body}>
          {children}
        </div>
        <div class={css.foot}>
          {buttons}
          {onClose && <Button label={closeLabel} look="quiet" onPress={onClose} />}
        </div>
      </dialog>
    </KeyLayer>
  );
}
