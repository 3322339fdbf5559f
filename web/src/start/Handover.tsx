import { leaveGame, stopAutopilot, takeSeat, useSession } from "../api";
import { Button, plural } from "../ui";
import { Frontispiece } from "./Frontispiece";
import css from "./start.module.css";

/** The curtain between hot-seat players. Nothing of the game is fetched while it is drawn. */
export function Handover() {
  const session = useSession();
  if (!session) return null;
  const { people, seat, ended, autopilotTurns } = session;
  const call = ended ? "The game is over, and this is your ending." : "It is your turn.";
  return (
    <Frontispiece>
      <div class={`${css.titlePlate} sheet stack`}>
        <h1>{people.find((person) => person.seat === seat)?.nation}</h1>
        <p class={css.motto}>
          {autopilotTurns ? "The autopilot is playing." : `${call} The others should look away.`}
        </p>
        {/* Not Enter, which ends a turn: a second press would show this player's map to the last. */}
        {!autopilotTurns && (
          <Button
            key={seat}
            label="Take the chair"
            look="primary"
            shortcut="t"
            onPress={takeSeat}
          />
        )}
        {people
          .filter((person) => person.autopilotTurns)
          .map((person) => (
            <Button
              key={person.nation}
              label={`Stop the autopilot of ${person.nation} (${plural(person.autopilotTurns, "turn")} left)`}
              onPress={() => stopAutopilot(person.seat)}
            />
          ))}
        {people
          .filter((person) => person.out && !ended)
          .map(({ nation }) => (
            <p key={nation} class="muted">
              {nation} is out of the game, and reads its ending when the others have finished.
            </p>
          ))}
        <Button label="Leave the game" look="quiet" onPress={leaveGame} />
      </div>
    </Frontispiece>
  );
}
