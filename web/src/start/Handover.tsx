import { leaveGame, stopAutopilot, takeSeat, useSession } from "../api";
import { Button, t } from "../ui";
import { Frontispiece, TitlePlate } from "./Frontispiece";

/** The curtain between hot-seat players. Nothing of the game is fetched while it is drawn. */
export function Handover() {
  const session = useSession();
  if (!session) return null;
  const { people, seat, ended, autopilotTurns } = session;
  const call = ended ? t("start-your-ending") : t("start-your-turn");
  return (
    <Frontispiece>
      <TitlePlate
        title={people.find((person) => person.seat === seat)?.nation}
        motto={autopilotTurns ? t("start-autopilot-plays") : call}
      >
        {/* Not Enter, which ends a turn: a second press would show this player's map to the last. */}
        {!autopilotTurns && (
          <Button
            key={seat}
            label={t("start-take-chair")}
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
              label={t("start-stop-autopilot", {
                nation: person.nation,
                turns: person.autopilotTurns,
              })}
              onPress={() => stopAutopilot(person.seat)}
            />
          ))}
        {people
          .filter((person) => person.out && !ended)
          .map(({ nation }) => (
            <p key={nation} class="muted">
              {t("start-is-out", { nation })}
            </p>
          ))}
        <Button label={t("start-leave-game")} look="quiet" onPress={leaveGame} />
      </TitlePlate>
    </Frontispiece>
  );
}
