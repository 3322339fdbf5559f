import { leaveGame, takeSeat, useSession } from "../api";
import { Button } from "../ui";
import { Frontispiece } from "./Frontispiece";

/** The curtain between hot-seat players. Nothing of the game is fetched while it is drawn. */
export function Handover() {
  const nation = useSession()?.handover;
  return (
    <Frontispiece>
      <div class="title-plate sheet stack">
        <h1>{nation}</h1>
        <p class="motto">It is your turn. The others should look away.</p>
        <Button label="Take the chair" look="primary" shortcut="Enter" onPress={takeSeat} />
        <Button label="Leave the game" look="quiet" onPress={leaveGame} />
      </div>
    </Frontispiece>
  );
}
