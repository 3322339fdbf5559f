import { useLayoutEffect, useRef } from "preact/hooks";
import { dismiss, notices } from "../api";
import { Button, Icon, t } from "../ui";
import css from "./start.module.css";

/** Refusals and troubles, shown above everything, dialogs included. */
export function Notices() {
  const tray = useRef<HTMLDivElement>(null);
  // The popover shown last is on top.
  useLayoutEffect(() => {
    tray.current?.togglePopover(false);
    tray.current?.togglePopover(true);
  }, [notices.value]);
  return (
    <div ref={tray} class={`${css.notices} stack`} popover="manual">
      {notices.value.map(({ id, text, kind }) => (
        <div
          key={id}
          class={`line ${css.notice} sheet ${kind === "trouble" ? css.trouble : ""}`}
          role="alert"
        >
          <Icon id={kind === "info" ? "digest" : "warning"} />
          <p>{text}</p>
          {kind === "trouble" && (
            <Button label={t("start-dismiss")} small onPress={() => dismiss(id)} />
          )}
        </div>
      ))}
    </div>
  );
}
