import { send } from "../api";
import { Button, Icon, openScreen } from "../ui";
import { choose, me, nameOfSitter, table } from "./table";

const NAMES = new Intl.ListFormat("en-GB");

/** In place of End Turn, for one who is not awaited. Enter does nothing, as it may come twice. */
export function Waiting() {
  const { sitters = [], resume, enemy_ahead, place } = table.value ?? {};
  if (me.value?.away) {
    return (
      <Button
        label="Take the helm"
        icon="autopilot"
        look="primary"
        onPress={() => choose({ away: false })}
      />
    );
  }
  const awaited = sitters.filter((each) => each.awaited && each.place !== place).map(nameOfSitter);
  const whom = awaited.length === 1 ? awaited[0] : "the others";
  const label = enemy_ahead ? `At war: ${enemy_ahead} moves first` : `Waiting for ${whom}`;
  return (
    <>
      {resume && (
        <Button
          label="Take back Done"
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
        hint={awaited.length > 0 && `${NAMES.format(awaited)} must finish first.`}
        onPress={() => openScreen("friends")}
      >
        <Icon id="turn" />
        <span>{me.value?.out ? "You are out of the game" : label}</span>
      </Button>
    </>
  );
}
