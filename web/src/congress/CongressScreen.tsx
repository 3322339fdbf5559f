import type { CongressView, FatherCard } from "../api/schema";
import { Figure, Icon, Meter, Panel, Screen, totalOf, useScreenView } from "../ui";
import css from "./congress.module.css";

const CATEGORY_ICONS: Record<string, string> = {
  trade: "trade",
  exploration: "compass",
  military: "war",
  political: "liberty",
  religious: "crosses",
};

export function CongressScreen() {
  const view = useScreenView("congress");
  if (!view) return null;
  return (
    <Screen
      title="Congress"
      icon="congress"
      subtitle={`Founding fathers seated: ${view.seated}. A percentage is the chance of standing next.`}
      aside={<Figure icon="bells" label="Bells a turn" of={view.income} signed />}
    >
      <div class="stack">
        <NextSeat view={view} />
        <div class={css.benches}>
          {view.categories.map((category) => (
            <Panel
              key={category.id}
              title={category.name}
              aside={<Icon id={CATEGORY_ICONS[category.id] ?? "congress"} />}
            >
              <ul class="stack">
                {category.fathers.map((father) => (
                  <Father key={father.id} father={father} />
                ))}
              </ul>
            </Panel>
          ))}
        </div>
      </div>
    </Screen>
  );
}

function NextSeat({ view }: { view: CongressView }) {
  if (!view.in_session) {
    return <p class="prose">Independence has been declared, and no more fathers will join.</p>;
  }
  return (
    <div class={css.nextSeat}>
      <strong>
        {view.sought ? `Seeking ${view.sought.name}` : "Candidates stand once bells are rung"}
      </strong>
      <Meter
        label="Bells"
        value={view.bells}
        max={totalOf(view.cost)}
        gain={totalOf(view.income)}
        text={
          <span class="row">
            {view.bells} of <Figure icon="bells" label="Bells needed" of={view.cost} />
          </span>
        }
      />
      <span class="muted">
        {view.turns === null
          ? "Statesmen in a town hall ring bells."
          : `Turns to go: ${view.turns}`}
      </span>
    </div>
  );
}

function Father({ father }: { father: FatherCard }) {
  return (
    <li class={`card ${css.father} ${css[father.status]}`}>
      <div class="row spread">
        <strong>{father.name}</strong>
        <Standing father={father} />
      </div>
      <p>{father.about}</p>
    </li>
  );
}

function Standing({ father }: { father: FatherCard }) {
  if (father.status === "seated") return <span class="badge">Seated</span>;
  if (father.status === "sought") return <span class="badge">Sought</span>;
  return (
    <span class="muted">
      <Figure
        of={father.chance}
        suffix="%"
        label="Chance of standing next"
        note="One candidate is drawn from each category. The odds change with the era."
      />
    </span>
  );
}
