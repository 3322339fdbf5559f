import { useState } from "preact/hooks";
import type { NationChoice } from "../api/schema";
import { Emblem, Panel } from "../ui";
import { toggled } from "./toggled";

interface NationPickerProps {
  nations: NationChoice[];
  humans: string[];
  onChange: (humans: string[]) => void;
}

export function NationPicker({ nations, humans, onChange }: NationPickerProps) {
  const [hotSeat, setHotSeat] = useState(false);
  const toggleHotSeat = () => {
    setHotSeat(!hotSeat);
    onChange(humans.slice(0, 1));
  };
  return (
    <Panel
      title={hotSeat ? "One nation for each player" : "Your nation"}
      aside={
        <label class="tickable">
          <input type="checkbox" checked={hotSeat} onChange={toggleHotSeat} />
          Several players at this machine
        </label>
      }
    >
      <div class="tick-cards">
        {nations.map(({ id, name, about, colour, emblem }) => (
          <label key={id} class={`card tickable ${humans.includes(id) ? "chosen" : ""}`}>
            <input
              type={hotSeat ? "checkbox" : "radio"}
              name="nation"
              checked={humans.includes(id)}
              onChange={() => onChange(hotSeat ? toggled(humans, id) : [id])}
            />
            <Emblem colour={colour} emblem={emblem} size={2.2} />
            <span>
              <strong>{name}</strong> <span class="muted">{about}</span>
            </span>
          </label>
        ))}
      </div>
    </Panel>
  );
}
