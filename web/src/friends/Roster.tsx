import { useEffect, useState } from "preact/hooks";
import type { Sitter } from "../api/schema";
import { Button, Emblem, Icon, openScreen, t, useTip } from "../ui";
import { timeLeft } from "./durations";
import css from "./friends.module.css";
import { unread } from "./hearing";
import { me, nameOfSitter, secondsUntil, table } from "./table";

const HURRY_AT_SECONDS = 15;

export function stateOf({ out, away, awaited }: Sitter): string {
  if (out) return t("friends-state-out");
  if (away) return t("friends-state-away");
  return awaited ? t("friends-state-awaited") : t("friends-state-waiting");
}

export function Presence({ sitter: { connected } }: { sitter: Sitter }) {
  const label = connected ? t("friends-connected") : t("friends-not-connected");
  return (
    <span
      class={css.presence}
      data-on={connected}
      role="img"
      aria-label={label}
      {...useTip(label)}
    />
  );
}

/** Beside the map: who is connected, who is awaited, and for how much longer. */
export function Roster() {
  if (!table.value) return null;
  const sitters = table.value.sitters.toSorted((a, b) => a.seat - b.seat);
  const isResting = table.value.timer > 0 && sitters.every(({ deadline }) => !deadline);
  return (
    <section class={`${css.roster} sheet`} aria-label={t("friends-roster")}>
      <ul>
        {sitters.map((sitter) => (
          <li key={sitter.place} class="line" data-awaited={sitter.awaited}>
            <Presence sitter={sitter} />
            <Emblem seat={sitter.seat} size={1.2} />
            <span class={css.who}>{nameOfSitter(sitter)}</span>
            {sitter.deadline > 0 && <Countdown deadline={sitter.deadline} />}
            <span class="muted">{stateOf(sitter)}</span>
          </li>
        ))}
      </ul>
      {isResting && <small class="muted">{t("friends-timer-rests")}</small>}
      <Button label={t("friends-chat")} captioned small onPress={() => openScreen("friends")}>
        <Icon id="chat" />
        <span>{t("friends-chat")}</span>
        {unread.value > 0 && (
          <span class="badge bad">{t("friends-unread", { count: unread.value })}</span>
        )}
      </Button>
    </section>
  );
}

/** For the top bar, so that it shows on every screen. */
export function OwnCountdown() {
  const deadline = me.value?.deadline;
  return deadline ? <Countdown deadline={deadline} /> : null;
}

function Countdown({ deadline }: { deadline: number }) {
  const [, tick] = useState({});
  useEffect(() => {
    const ticking = setInterval(() => tick({}), 500);
    return () => clearInterval(ticking);
  }, []);
  const left = secondsUntil(deadline);
  return (
    <span role="timer" class={left < HURRY_AT_SECONDS ? "bad" : ""}>
      {timeLeft(left)}
    </span>
  );
}
