import type { Lobby, ScenarioCard } from "../api/schema";
import { Button, openScreen, Screen, t, useGroup, visitScreen } from "../ui";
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
      title={t("start-scenarios")}
      icon="compass"
      class="stack"
      aside={
        <>
          <OpenFileButton label={t("start-add-file")} />
          <Button label={t("start-editor")} onPress={() => visitScreen("editor")} />
        </>
      }
    >
      {[...(own.length ? [{ name: t("start-own-scenarios"), cards: own }] : []), ...groups].map(
        (group) => (
          <section key={group.name} aria-label={group.name}>
            <h2>{group.name}</h2>
            <Cards cards={group.cards} />
          </section>
        ),
      )}
    </Screen>
  );
}

function Cards({ cards }: { cards: ScenarioCard[] }) {
  return (
    <ul ref={useGroup<HTMLUListElement>()} class={css.saves}>
      {cards.map((card) => (
        <Card key={card.id} card={card} />
      ))}
    </ul>
  );
}

function Card({ card }: { card: ScenarioCard }) {
  return (
    <li class="card stack">
      <div class="line spread">
        <h3>
          {card.lesson > 0 && `${card.lesson}. `}
          {card.name}{" "}
          {card.turns > 0 && (
            <small class="muted">{t("start-scenario-turns", { turns: card.turns })}</small>
          )}
        </h3>
        <Button
          label={t("start-play-scenario", { name: card.name })}
          look="primary"
          small
          onPress={() => playScenario(card.id)}
        >
          {t("start-play")}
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
      {t("start-new-here")}
      <Button label={lesson.name} small onPress={() => playScenario(lesson.id)} />
      <Button
        label={t("start-all-lessons")}
        look="quiet"
        small
        onPress={() => openScreen("scenarios")}
      />
    </div>
  );
}
