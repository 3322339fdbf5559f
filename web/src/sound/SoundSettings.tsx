import { watchesRivals } from "../map/settings";
import { Tick, t } from "../ui";
import { cue } from ".";
import css from "./SoundSettings.module.css";
import { CHANNELS, type Channel, VOLUMES } from "./volumes";

const LABELS: Record<Channel, string> = {
  music: t("sound-music"),
  ambience: t("sound-ambience"),
  cues: t("sound-cues"),
};

export function SoundSettings() {
  const flipWatching = () => {
    watchesRivals.value = !watchesRivals.value;
  };
  return (
    <>
      <Tick on={watchesRivals.value} onFlip={flipWatching}>
        {t("sound-watch-rivals")}
      </Tick>
      <fieldset class={css.volumes}>
        <legend>{t("sound-volumes")}</legend>
        {CHANNELS.map((channel) => (
          <label key={channel}>
            {LABELS[channel]}
            <input
              type="range"
              step={5}
              value={VOLUMES[channel].value}
              onInput={({ currentTarget }) => {
                VOLUMES[channel].value = currentTarget.valueAsNumber;
              }}
              onChange={() => channel === "cues" && cue("turn")}
            />
          </label>
        ))}
      </fieldset>
    </>
  );
}
