import { Emblem } from "../ui";
import css from "./start.module.css";

interface TickCardsProps {
  name: string;
  cards: {
    id: string;
    name: string;
    about: string;
    colour?: string;
    emblem?: string;
    taken?: boolean;
  }[];
  chosen: string[];
  several?: boolean;
  onTick: (id: string) => void;
}

/** A choice among things that each need a sentence. */
export function TickCards({ name, cards, chosen, several, onTick }: TickCardsProps) {
  return (
    <div class={css.tickCards}>
      {cards.map((card) => (
        <label
          key={card.id}
          class={`card line ${css.tickable} ${chosen.includes(card.id) ? "chosen" : ""}`}
        >
          <input
            type={several ? "checkbox" : "radio"}
            name={name}
            disabled={card.taken}
            checked={chosen.includes(card.id)}
            onChange={() => onTick(card.id)}
          />
          {card.emblem && <Emblem colour={card.colour} emblem={card.emblem} size={2.2} />}
          <span>
            <strong>{card.name}</strong> <span class="muted">{card.about}</span>
          </span>
        </label>
      ))}
    </div>
  );
}
