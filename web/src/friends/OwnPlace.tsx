import { useState } from "preact/hooks";
import { useSession } from "../api";
import type { TableView } from "../api/schema";
import { Button, onEnter } from "../ui";
import { durationOf } from "./durations";
import css from "./friends.module.css";
import { canNotify } from "./hearing";
import { TimerField } from "./MannerFields";
import { choose, me, rule } from "./table";

const LONGEST_NAME = 24;

/** One's name and notifications, and the manner of play. */
export function OwnPlace({ table }: { table: TableView }) {
  const { guest, together } = useSession() ?? {};
  const [typed, setTyped] = useState<string>();
  const [permission, setPermission] = useState(canNotify ? Notification.permission : "denied");
  const name = typed ?? me.value?.name ?? "";
  const keepName = () => name === me.peek()?.name || choose({ name });
  return (
    <div class="stack">
      <label class={css.field}>
        Your name
        <input
          maxLength={LONGEST_NAME}
          value={name}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onBlur={keepName}
          onKeyDown={onEnter(keepName)}
        />
      </label>
      {!guest && <TimerField timer={table.timer} onPick={(timer) => rule({ timer })} />}
      <p class="muted">
        {together
          ? "Everyone gives orders at once, but people at war with each other move in order."
          : "People move one after another."}
        {table.timer > 0 && ` After ${durationOf(table.timer)} the autopilot ends a turn.`}
      </p>
      {permission === "default" && (
        <Button
          label="Notify me when it is my turn"
          small
          onPress={() => Notification.requestPermission().then(setPermission)}
        />
      )}
    </div>
  );
}
