import type { CongressView, FatherCard } from "../api/schema";
import {
  Figure,
  Icon,
  isPhone,
  Meter,
  Panel,
  Panes,
  rich,
  Screen,
  t,
  totalOf,
  useGroup,
  useScreenView,
} from "../ui";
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
  const summary = t("congress-subtitle", { seated: view.seated });
  const income = <Figure icon="bells" label={t("congress-bells-a-turn")} of={view.income} signed />;
  return (
    <Screen
      title={t("congress-title")}
      icon="congress"
      subtitle={isPhone.value ? income : summary}
      aside={!isPhone.value && income}
    >
      <div class="stack">
        <NextSeat view={view} />
        <Panes
          label={t("congress-title")}
          class={css.benches}
          panes={view.categories.map((category) => ({
            id: category.id,
            title: category.name,
            content: <Bench category={category} />,
          }))}
        />
        {isPhone.value && <p class="muted">{summary}</p>}
      </div>
    </Screen>
  );
}

function Bench({ category }: { category: CongressView["categories"][number] }) {
  return (
    <Panel title={category.name} aside={<Icon id={CATEGORY_ICONS[category.id] ?? "congress"} />}>
      <ul ref={useGroup<HTMLUListElement>()} class="stack">
        {category.fathers.map((father) => (
          <Father key={father.id} father={father} />
        ))}
      </ul>
    </Panel>
  );
}

function NextSeat({ view }: { view: CongressView }) {
  if (!view.in_session) {
    return <p class="prose">{t("congress-closed")}</p>;
  }
  return (
    <div class={css.nextSeat}>
      <strong>
        {view.sought
          ? t("congress-seeking", { name: view.sought.name })
          : t("congress-no-candidates")}
      </strong>
      <Meter
        label={t("congress-bells")}
        value={view.bells}
        max={totalOf(view.cost)}
        gain={totalOf(view.income)}
        text={
          <span class="row">
            {rich(
              "congress-bells-of",
              { needed: <Figure icon="bells" label={t("congress-bells-needed")} of={view.cost} /> },
              { bells: view.bells },
            )}
          </span>
        }
      />
      <span class="muted">
        {view.turns === null
          ? t("congress-no-bells")
          : t("congress-turns-to-go", { turns: view.turns })}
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
  if (father.status === "seated") return <span class="badge">{t("congress-seated")}</span>;
  if (father.status === "sought") return <span class="badge">{t("congress-sought")}</span>;
  return (
    <span class="muted">
      <Figure
        of={father.chance}
        suffix="%"
        label={t("congress-chance")}
        note={t("congress-chance-about")}
      />
    </span>
  );
}
