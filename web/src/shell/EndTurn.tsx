import { useRef, useState } from "preact/hooks";
import { busy, send, stopAutopilot, useSession } from "../api";
import type { StatusView } from "../api/schema";
import { me } from "../friends/table";
import { Waiting } from "../friends/Waiting";
import { aim, cursor, mode, select, selected } from "../map/focus";
import { choose, goToUnit, nextOf, ownUnits } from "../map/orders";
import { Button, Icon, Key, openScreen, t } from "../ui";
import { keyLabel } from "../ui/keys";
import css from "./EndTurn.module.css";
import { putOff } from "./Question";

/** A chore that the player has been led to this often is being left on purpose. */
const MOST_REMINDERS = 3;

interface Step {
  label: string;
  icon: string;
  act: () => void;
}

/** The one button that moves the game on: through what is idle, and then to the next turn. */
export function EndTurn({ status }: { status: StatusView }) {
  const session = useSession();
  const [passed, setPassed] = useState({ turn: status.turn, things: [] as (string | number)[] });
  const things = passed.turn === status.turn ? passed.things : [];
  const pass = (thing: string | number) =>
    setPassed({ turn: status.turn, things: [...things, thing] });
  const units = ownUnits().filter((unit) => unit.idle && !things.includes(unit.id));
  const reminders = useRef(new Map<string, number>()).current;
  for (const label of reminders.keys()) {
    if (!status.chores.some((chore) => chore.label === label)) reminders.delete(label);
  }
  const chores = status.chores.filter(
    ({ label }) => !things.includes(label) && (reminders.get(label) ?? 0) < MOST_REMINDERS,
  );
  const waiting = units.length + chores.length;

  const endTurn = () => {
    // The press that ends one turn must not, by being early or doubled, end the next unseen.
    if (!busy.peek() && session?.turn === status.turn) void send(status.end_turn.command);
  };
  const nextUnit = () => {
    const current = units.find((unit) => unit.id === selected.peek());
    if (current) pass(current.id);
    const next = nextOf(units.filter((unit) => unit !== current));
    if (next) goToUnit(next);
    else select(null);
  };
  const nextStep = (): Step => {
    const [chore] = chores;
    if (session?.autopilotTurns) {
      const label = t("shell-take-helm", { turns: session.autopilotTurns });
      return { label, icon: "autopilot", act: () => stopAutopilot(session.seat) };
    }
    if (status.ended)
      return { label: t("shell-game-over"), icon: "victory", act: () => openScreen("epilogue") };
    if (status.question)
      return { label: t("shell-answer"), icon: "digest", act: () => putOff(false) };
    if (units.length) return { label: t("shell-next-unit"), icon: "moves", act: nextUnit };
    if (!chore)
      return {
        label: session?.together ? t("shell-done") : t("shell-end-turn"),
        icon: "turn",
        act: endTurn,
      };
    const visit = () => {
      pass(chore.label);
      reminders.set(chore.label, (reminders.get(chore.label) ?? 0) + 1);
      openScreen(chore.screen, { settlement: chore.settlement });
    };
    return { label: chore.label, icon: "warning", act: visit };
  };

  const isBusy = status.question || status.ended || session?.autopilotTurns;
  if (session?.withFriends && !isBusy && (!session.awaited || me.value?.away)) {
    return (
      <div class={`stack ${css.endTurn}`}>
        <Waiting />
      </div>
    );
  }

  const { label, icon, act } = nextStep();
  const isWalking = waiting > 0 && !isBusy;
  const onEnter = (event: KeyboardEvent) => {
    const tile = aim.peek() ?? (mode.peek() === "looking" ? cursor.peek() : null);
    if (tile !== null) choose(tile);
    else if (!event.repeat && mode.peek() !== "going") act();
  };
  return (
    <div class={`stack ${css.endTurn}`} aria-busy={busy}>
      <Key name="Enter" act={onEnter} />
      {isWalking ? (
        <Button
          label={session?.together ? t("shell-done-now") : t("shell-end-turn-now")}
          once
          small
          shortcut="Shift+Enter"
          hint={t("shell-leave-idle", { count: waiting })}
          onPress={endTurn}
        />
      ) : (
        <Key name="Shift+Enter" act={(event) => event.repeat || act()} />
      )}
      <Button
        captioned
        label={label}
        deed={label}
        once={act === endTurn}
        look="primary"
        class={isWalking ? css.walking : ""}
        onPress={act}
      >
        <Icon id={icon} />
        <span>{label}</span>
        {isWalking && <span class="badge">{waiting}</span>}
        {mode.value === "orders" && aim.value === null && <kbd>{keyLabel("Enter")}</kbd>}
      </Button>
    </div>
  );
}
