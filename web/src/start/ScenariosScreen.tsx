import type { Lobby, ScenarioCard } from "../api/schema";
import { Button, openScreen, Screen, visitScreen } from "../ui";
import { OpenFileButton } from "./files";
import { playScenario } from "./lobby";
import css from "./start.module.css";

export function ScenariosScreen({ lobby }: { lobby: Lobby }) {
  const own = lobby.scenarios.filter((card) => card.is_own);
  const groups = lobby.rulesets.map(({ id, name }) => ({
    name,
    cards: lobby.scenarios.filter((card) => card.ruleset === id && !card.is_own),
  }));
  return (
    <Screen
      title="Lessons and scenarios"
      icon="compass"
      class="stack"
      aside={
        <>
          <OpenFileButton label="Add a file" />
          <Button label="Map editor" onPress={() => visitScreen("editor")} />
        </>
      }
    >
      {[...(own.length ? [{ name: "Your own", cards: own }] : []), ...groups].map((group) => (
        <section key={group.name} aria-label={group.name}>
          <h2>{group.name}</h2>
          <ul class={css.saves}>
            {group.cards.map((card) => (
              <Card key={card.id} card={card} />
            ))}
          </ul>
        </section>
      ))}
    </Screen>
  );
}

function Card({ card }: { card: ScenarioCard }) {
  return (
    <li class="card stack">
      <div class="row spread">
        <h3>
          {card.lesson > 0 && `${card.lesson}. `}
          {card.name} {card.turns > 0 && <small class="muted">{card.turns} turns</small>}
        </h3>
        <Button
          label={`Play ${card.name}`}
          look="primary"
          small
          onPress={() => playScenario(card.id)}
        >
          Play
        </Button>
      </div>
      <p>{card.about}</p>
    </li>
  );
}

/** For someone who has no saved game yet. */
export function FirstLesson({ lobby, ruleset }: { lobby: Lobby; ruleset: string }) {
  const lesson = lobby.scenarios.find((card) => card.ruleset === ruleset && card.lesson === 1);
  if (!lesson || lobby.games.length > 0) return null;
  return (
    <div class={`row ${css.worldRow}`}>
      New here? Begin with a short lesson.
      <Button label={lesson.name} small onPress={() => playScenario(lesson.id)} />
      <Button label="All lessons" look="quiet" small onPress={() => openScreen("scenarios")} />
    </div>
  );
}
