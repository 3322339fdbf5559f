import { send } from "../api";
import { Button, Icon, listed, openScreen, t } from "../ui";
import { choose, me, nameOfSitter, table } from "./table";

/** In place of End Turn, for one who is not awaited. Enter does nothing, as it may come twice. */
export function Waiting() {
  const { sitters = [], resume, enemy_ahead, place } = table.value ?? {};
  if (me.value?.away) {
    return (
      <Button
        label={t("friends-take-helm")}
        icon="autopilot"
        look="primary"
        onPress={() => choose({ away: false })}
      />
    );
  }
  const awaited = sitters.filter((each) => each.awaited && each.place !== place).map(nameOfSitter);
  const [who = ""] = awaited;
  const waiting =
    awaited.length === 1 ? t("friends-waiting-for", { who }) : t("friends-waiting-for-others");
  const label = enemy_ahead ? t("friends-enemy-first", { enemy: enemy_ahead }) : waiting;
  return (
    <>
      {resume && (
        <Button
          label={t("friends-take-back")}
          small
          once
          shortcut="Backspace"
          refusal={resume.refusal?.text}
          onPress={() => send({ do: "resume_turn" })}
        />
      )}
      <Button
        captioned
        label={label}
        hint={awaited.length > 0 && t("friends-must-finish", { who: listed(awaited) })}
        onPress={() => openScreen("friends")}
      >
        <Icon id="turn" />
        <span>{me.value?.out ? t("friends-you-are-out") : label}</span>
      </Button>
    </>
  );
}
