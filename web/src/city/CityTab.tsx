import { useView } from "../api";
import type { CityView } from "../api/schema";
import { Actions, BreakdownLines, commonName, Figure, Jump, Meter, Panel, Panes, t } from "../ui";
import css from "./city.module.css";
import { Ground } from "./Ground";

export function CityTab({ settlement }: { settlement: number }) {
  const city = useView("city", { settlement });
  if (!city) return null;
  return (
    <Panes
      label={t("colony-tab-city")}
      class={`columns ${css.city}`}
      panes={[
        {
          id: "ground",
          title: t("city-districts"),
          content: (
            <Panel
              title={t("city-districts")}
              aside={
                <>
                  <span class="muted">{city.standing}</span>
                  <Jump shortcut="f" />
                </>
              }
            >
              <Ground plots={city.plots} />
              <p class="muted">{city.watch}</p>
            </Panel>
          ),
        },
        {
          id: "growth",
          title: t("city-overview"),
          content: (
            <div class={`columns ${css.figures}`}>
              {" "}
              <Growth city={city} />
              <Panel title={t("city-happiness")}>
                <BreakdownLines of={city.happiness} />
                <p class="muted">{city.mood}</p>
              </Panel>
              <Panel title={t("city-yields")}>
                <div class="columns" style={{ "--column": "8rem" }}>
                  {Object.entries(city.yields).map(([kind, amount]) => (
                    <span key={kind}>
                      <Figure icon={kind} of={amount} signed /> {commonName(kind)}
                    </span>
                  ))}
                </div>
              </Panel>{" "}
            </div>
          ),
        },
      ]}
    />
  );
}

function Growth({ city }: { city: CityView }) {
  return (
    <Panel
      title={t("city-growth")}
      aside={
        <>
          <Figure icon="population" of={city.population} />
          <Figure icon="housing" of={city.housing} />
        </>
      }
    >
      <div class="stack">
        <Meter
          label={t("city-food")}
          value={city.food}
          max={city.food_needed}
          gain={Math.max(0, city.food_a_turn)}
        />
        <p>
          {city.turns_to_grow === null
            ? t("city-no-growth")
            : t("city-grows-in", { turns: city.turns_to_grow })}
        </p>
        <Actions of={city.projects} />
      </div>
    </Panel>
  );
}
