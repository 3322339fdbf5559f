import type { ComponentChildren } from "preact";
import css from "./Button.module.css";
import { isFirst, isMeant } from "./clicks";
import { Icon } from "./Icon";
import { keyLabel, useKey } from "./keys";
import { hideTip, useTip } from "./Tip";

export interface ButtonProps {
  label: string;
  onPress: () => void;
  /** Why it cannot be pressed. The button stays focusable, so that anyone can find out. */
  refusal?: string | null;
  hint?: ComponentChildren;
  shortcut?: string | null;
  icon?: string;
  /** "icon" shows the icon alone and moves the label to the tip. */
  look?: "plain" | "primary" | "quiet" | "icon";
  small?: boolean;
  pressed?: boolean;
  class?: string;
  /** Shown in place of the label, which is then only read aloud. */
  children?: ComponentChildren;
  /** The children spell the label out themselves. */
  captioned?: boolean;
  /** What a press does now. Quick clicks each count, for as long as this stays the same. */
  deed?: string;
  /** Of a run of quick clicks, only the first counts. */
  once?: boolean;
}

export function Button(props: ButtonProps) {
  const { label, refusal, hint, shortcut, icon, look = "plain", children } = props;
  const labelHidden = look === "icon" || children !== undefined;
  const saysItAll = props.captioned && props.pressed;
  const tip = useTip(
    (refusal || hint || (look === "icon" && !saysItAll)) && (
      <>
        <strong>
          {label} {shortcut && <kbd>{keyLabel(shortcut)}</kbd>}
        </strong>
        {hint && <div>{hint}</div>}
        {refusal && <p class="bad">{refusal}</p>}
      </>
    ),
  );
  const press = () => {
    if (!refusal) props.onPress();
  };
  useKey(shortcut, (event) => event.repeat || press());
  const onClick = (event: MouseEvent) => {
    event.stopPropagation();
    // Or it would cover what the button opens.
    if (!refusal) hideTip();
    if (props.once && !isFirst(event)) return;
    if (isMeant(event, props.deed ?? String(props.pressed))) press();
  };
  return (
    <button
      type="button"
      class={`${css.button} ${props.class ?? ""}`}
      data-look={look}
      data-small={props.small || undefined}
      aria-disabled={refusal ? true : undefined}
      aria-pressed={props.pressed}
      onClick={onClick}
      {...tip}
    >
      {icon && <Icon id={icon} />}
      {labelHidden && !props.captioned && <span class="unseen">{label} </span>}
      {labelHidden ? children : label}
      {shortcut && !labelHidden && (
        <span class="keyed" aria-hidden="true">
          <kbd>{keyLabel(shortcut)}</kbd>
        </span>
      )}
    </button>
  );
}
