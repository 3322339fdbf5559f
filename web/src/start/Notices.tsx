import { useLayoutEffect, useRef } from "preact/hooks";
import { dismiss, useNotices } from "../api";
import { Button, Icon } from "../ui";
import "./start.css";

/** Refusals and troubles, shown above everything, dialogs included. */
export function Notices() {
  const notices = useNotices();
  const tray = useRef<HTMLDivElement>(null);
  // The popover shown last is on top.
  useLayoutEffect(() => {
    tray.current?.togglePopover(false);
    tray.current?.togglePopover(true);
  }, [notices]);
  return (
    <div ref={tray} class="notices stack" popover="manual">
      {notices.map(({ id, text, kind }) => (
        <div key={id} class={`notice sheet ${kind}`} role="alert">
          <Icon id={kind === "info" ? "digest" : "warning"} />
          <p>{text}</p>
          {kind === "trouble" && <Button label="Dismiss" small onPress={() => dismiss(id)} />}
        </div>
      ))}
    </div>
  );
}
