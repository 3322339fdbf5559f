import { useState } from "preact/hooks";
import { leaveGame, session, useViewOrNull } from "../api";
import type { Goal, GoalsView } from "../api/schema";
import { Button, Dialog, openScreen, t } from "../ui";
import { useScrollStop } from "../ui/scrolling";
import css from "./Goals.module.css";

/** A scenario's goals, in a strip that no screen covers. */
export function Goals() {
  const view = useViewOrNull("goals", {});
  return view ? <Strip view={view} /> : null;
}

function Strip({ view }: { view: GoalsView }) {
  const [isBriefing, setBriefing] = useState(
    Boolean(view.briefing) && session.peek()?.revision === 0,
  );
  const more = () => {
    leaveGame();
    openScreen("scenarios");
  };
  return (
    <section
      data-slides
      ref={useScrollStop()}
      class={`${css.goals} row`}
      aria-label={t("shell-goals")}
    >
      <strong>{view.name}</strong>
      {view.win.map((goal) => (
        <Line key={goal.text} goal={goal} />
      ))}
      <span>{view.limit}</span>
      {view.lose.length > 0 && (
        <span>
          {t("shell-lost-if", {
            terms: view.lose.map((goal) => goal.text).join(`${t("shell-and-also")} `),
          })}
        </span>
      )}
      {view.briefing && (
        <Button label={t("shell-briefing")} small onPress={() => setBriefing(true)} />
      )}
      {session.value?.ended && !session.value.guest && (
        <Button label={t("shell-more-scenarios")} look="primary" small onPress={more} />
      )}
      {isBriefing && (
        <Dialog title={view.name} onClose={() => setBriefing(false)}>
          <p>{view.briefing}</p>
        </Dialog>
      )}
    </section>
  );
}

function Line({ goal }: { goal: Goal }) {
  return (
    <span class={goal.is_met ? "good" : ""}>
      <span role="img" aria-label={goal.is_met ? t("shell-met") : t("shell-not-met")}>
        {goal.is_met ? "☑" : "☐"}
      </span>{" "}
      {goal.now ? t("shell-goal-now", { goal: goal.text, now: goal.now }) : goal.text}
    </span>
  );
}
