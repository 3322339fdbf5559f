import type { Palette } from "../api/schema";
import { Button, Empty, Tick, t } from "../ui";
import { type Goal, type Nation, type Scenario, withNation } from "./draft";
import css from "./editor.module.css";
import { List, Whole, Words } from "./fields";
import { edit } from "./history";

interface TermsProps {
  scenario: Scenario;
  palette: Palette;
}

/** Typing in one field is undone as a whole. */
const set = (change: Partial<Scenario>, field?: string) =>
  edit((scenario) => ({ ...scenario, ...change }), field);

export function Terms({ scenario, palette }: TermsProps) {
  const { win } = scenario;
  return (
    <div class="stack">
      <Words
        label={t("editor-name")}
        value={scenario.name}
        onType={(name) => set({ name }, "name")}
      />
      <label class={css.field}>
        {t("editor-briefing")}
        <textarea
          rows={3}
          value={scenario.about ?? ""}
          onInput={(event) => set({ about: event.currentTarget.value }, "about")}
        />
      </label>
      <Whole
        label={t("editor-last-turn")}
        value={scenario.turns || null}
        onType={(turns) => set({ turns }, "turns")}
      />
      <Tick on={!!scenario.charted} onFlip={() => set({ charted: !scenario.charted })}>
        {t("editor-charted")}
      </Tick>
      <Tick on={!!scenario.natives} onFlip={() => set({ natives: !scenario.natives })}>
        {t("editor-natives")}
      </Tick>
      {win.map((goal, place) => (
        <GoalFields
          key={place}
          goal={goal}
          palette={palette}
          onChange={(changed) => set({ win: win.with(place, changed) }, `goal-${place}`)}
          onRemove={() => set({ win: win.toSpliced(place, 1) })}
        />
      ))}
      <Button
        label={t("editor-add-goal")}
        small
        onPress={() => set({ win: [...win, { fact: "settlements", at_least: 1 }] })}
      />
    </div>
  );
}

interface GoalProps {
  goal: Goal;
  palette: Palette;
  onChange: (goal: Goal) => void;
  onRemove: () => void;
}

function GoalFields({ goal, palette, onChange, onRemove }: GoalProps) {
  const factOf = (fact: string) => palette.facts.find(({ id }) => id === fact);
  const { subjects = [], is_switch } = factOf(goal.fact) ?? {};
  const ask = (fact: string) => onChange({ fact, of: factOf(fact)?.subjects[0]?.id, at_least: 1 });
  return (
    <div class="card stack">
      <List label={t("editor-goal")} value={goal.fact} options={palette.facts} onPick={ask} />
      {subjects.length > 0 && (
        <List
          label={t("editor-goal-of")}
          value={goal.of ?? ""}
          options={subjects}
          onPick={(of) => onChange({ ...goal, of })}
        />
      )}
      {!is_switch &&
        (["at_least", "at_most"] as const).map((bound) => (
          <Whole
            key={bound}
            label={bound === "at_least" ? t("editor-at-least") : t("editor-at-most")}
            value={goal[bound] ?? goal.equals}
            onType={(value) => onChange({ ...goal, equals: null, [bound]: value })}
          />
        ))}
      <Button label={t("editor-remove-goal")} look="quiet" small onPress={onRemove} />
    </div>
  );
}

export function Nations({ scenario, palette }: TermsProps) {
  const placed = palette.nations.filter(({ id }) => id in scenario.nations);
  if (placed.length === 0) return <Empty>{t("editor-no-nations")}</Empty>;
  const player = scenario.players?.[0] ?? Object.keys(scenario.nations)[0] ?? "";
  return (
    <div class="stack">
      <List
        label={t("editor-played-as")}
        value={player}
        options={placed}
        onPick={(id) => set({ players: [id] })}
      />
      {placed.map(({ id, name }) => {
        const { gold, settlements = [] } = scenario.nations[id] ?? {};
        const change = (to: Partial<Nation>, field: string) =>
          edit((before) => withNation(before, id, to), `${id} ${field}`);
        return (
          <div key={id} class="card stack">
            <h3>{name}</h3>
            <Whole
              label={t("editor-gold")}
              value={gold}
              onType={(to) => change({ gold: to }, "gold")}
            />
            {settlements.map((site, place) => {
              const alter = (to: Partial<typeof site>) =>
                change({ settlements: settlements.with(place, { ...site, ...to }) }, `${place}`);
              return (
                <div key={place} class="stack">
                  <Words
                    label={t("editor-site-at", { place: site.at.join(", ") })}
                    value={site.name}
                    onType={(to) => alter({ name: to })}
                  />
                  {!site.outpost && (
                    <Whole
                      label={t("editor-people")}
                      value={site.population}
                      onType={(population) => alter({ population })}
                    />
                  )}
                </div>
              );
            })}
          </div>
        );
      })}
    </div>
  );
}
