import { useState } from "preact/hooks";
import { useSession } from "../api";
import type { TableView } from "../api/schema";
import { Button, onEnter, t } from "../ui";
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
        {t("friends-your-name")}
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
        {together ? t("friends-play-together") : t("friends-play-in-order")}
        {table.timer > 0 && ` ${t("friends-timer-about", { duration: durationOf(table.timer) })}`}
      </p>
      {permission === "default" && (
        <Button
          label={t("friends-notify")}
          small
          onPress={() => Notification.requestPermission().then(setPermission)}
        />
      )}
    </div>
  );
}
