import { useView } from "../api";
import type { CityView } from "../api/schema";
import { Actions, BreakdownLines, Figure, Meter, nameOf, Panel, plural } from "../ui";
import css from "./city.module.css";
import { Ground } from "./Ground";

export function CityTab({ settlement }: { settlement: number }) {
  const city = useView("city", { settlement });
  if (!city) return null;
  return (
    <div class={`columns ${css.city}`}>
      <Panel title="Districts and fields" aside={<span class="muted">{city.standing}</span>}>
        <Ground plots={city.plots} />
        <p class="muted">{city.watch}</p>
      </Panel>
      <div class="stack">
        <Growth city={city} />
        <Panel title="Happiness">
          <BreakdownLines of={city.happiness} />
          <p class="muted">{city.mood}</p>
        </Panel>
        <Panel title="Yields a turn">
          <div class="columns" style={{ "--column": "8rem" }}>
            {Object.entries(city.yields).map(([kind, amount]) => (
              <span key={kind}>
                <Figure icon={kind} of={amount} signed /> {nameOf(kind).toLowerCase()}
              </span>
            ))}
          </div>
        </Panel>
      </div>
    </div>
  );
}

function Growth({ city }: { city: CityView }) {
  return (
    <Panel
      title="Growth"
      aside={
        <>
          <Figure icon="population" of={city.population} />
          <Figure icon="housing" of={city.housing} />
        </>
      }
    >
      <div class="stack">
        <Meter
          label="Food toward the next citizen"
          value={city.food}
          max={city.food_needed}
          gain={Math.max(0, city.food_a_turn)}
        />
        <p>
          {city.turns_to_grow === null
            ? "There is no food to spare for growth."
            : `A new citizen in ${plural(city.turns_to_grow, "turn")}.`}
        </p>
        <Actions of={city.projects} />
      </div>
    </Panel>
  );
}
