import { useState } from "preact/hooks";
import type { NationChoice } from "../api/schema";
import { Panel, Tick, t, toggled } from "../ui";
import css from "./start.module.css";
import { TickCards } from "./TickCards";

interface NationPickerProps {
  nations: NationChoice[];
  humans: string[];
  /** The others choose for themselves, at their own machines. */
  withFriends?: boolean;
  onChange: (humans: string[]) => void;
}

export function NationPicker({ nations, humans, withFriends, onChange }: NationPickerProps) {
  const [hotSeat, setHotSeat] = useState(humans.length > 1);
  const toggleHotSeat = () => {
    setHotSeat(!hotSeat);
    onChange(humans.slice(0, 1));
  };
  return (
    <Panel
      title={hotSeat ? t("start-nation-each") : t("start-your-nation")}
      aside={
        !withFriends && (
          <Tick class={`line ${css.tickable}`} on={hotSeat} onFlip={toggleHotSeat}>
            {t("start-hot-seat")}
          </Tick>
        )
      }
    >
      <TickCards
        name="nation"
        cards={nations}
        chosen={humans}
        several={hotSeat}
        onTick={(id) => onChange(hotSeat ? toggled(humans, id) : [id])}
      />
    </Panel>
  );
}
