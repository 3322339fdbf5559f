import { useState } from "preact/hooks";
import { useSession } from "../api";
import { Button, Dialog } from "../ui";

/** After a 1994 file is opened, and until the first order, says what it held that we do not. */
export function LeftOut() {
  const session = useSession();
  const [readIn, markRead] = useState("");
  if (!session?.leftOut.length || readIn === session.game) return null;
  const close = () => markRead(session.game);
  return (
    <Dialog
      title="Your 1994 game is ready"
      icon="saves"
      buttons={<Button label="Play on" look="primary" shortcut="Enter" onPress={close} />}
    >
      <div class="stack">
        <p>The file itself is never changed. These things were left out or adjusted:</p>
        <ul class="points">
          {session.leftOut.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
