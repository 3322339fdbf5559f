import { useState } from "preact/hooks";
import { useSession } from "../api";
import { Button, Dialog, t } from "../ui";

/** After a 1994 file is opened, and until the first order, says what it held that we do not. */
export function LeftOut() {
  const session = useSession();
  const [readIn, markRead] = useState("");
  if (!session?.leftOut.length || readIn === session.game) return null;
  const close = () => markRead(session.game);
  return (
    <Dialog
      title={t("start-import-ready")}
      icon="saves"
      buttons={
        <Button label={t("start-play-on")} look="primary" shortcut="Enter" onPress={close} />
      }
    >
      <div class="stack">
        <p>{t("start-left-out")}</p>
        <ul class="points">
          {session.leftOut.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
