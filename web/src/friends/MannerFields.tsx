import { TickCards } from "../start/TickCards";
import { Select, t } from "../ui";
import { durationOf } from "./durations";
import css from "./friends.module.css";

export interface Manner {
  play: string;
  timer: number;
  people: number;
}

export const USUAL_MANNER: Manner = { play: "together", timer: 0, people: 2 };

const PLAYS = [
  { id: "together", name: t("friends-together"), about: t("friends-together-about") },
  { id: "in_order", name: t("friends-in-order"), about: t("friends-in-order-about") },
];
const TIMERS = [0, 30, 60, 120, 300, 600, 3600, 43200, 86400, 259200];

export function TimerField({ timer, onPick }: { timer: number; onPick: (timer: number) => void }) {
  const options = [...new Set([...TIMERS, timer])]
    .sort((a, b) => a - b)
    .map((each) => ({
      value: String(each),
      label: each ? durationOf(each) : t("friends-no-timer"),
    }));
  return (
    <label class={css.field}>
      {t("friends-timer")}
      <Select value={String(timer)} options={options} onPick={(each) => onPick(Number(each))} />
    </label>
  );
}

interface MannerFieldsProps {
  manner: Manner;
  most: number;
  onChange: (manner: Manner) => void;
}

export function MannerFields({ manner, most, onChange }: MannerFieldsProps) {
  const counts = Array.from({ length: most - 1 }, (_, index) => String(index + 2));
  return (
    <div class="stack">
      <TickCards
        name="play"
        cards={PLAYS}
        chosen={[manner.play]}
        onTick={(play) => onChange({ ...manner, play })}
      />
      <label class={css.field}>
        {t("friends-people")}
        <Select
          value={String(Math.min(manner.people, most))}
          options={counts.map((value) => ({ value, label: value }))}
          onPick={(people) => onChange({ ...manner, people: Number(people) })}
        />
      </label>
      <TimerField timer={manner.timer} onPick={(timer) => onChange({ ...manner, timer })} />
    </div>
  );
}
