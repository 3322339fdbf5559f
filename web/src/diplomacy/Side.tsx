import type { Stakes, Terms } from "../api/schema";
import { bannerOf, Icon, nameOf, Select, Tick, toggled } from "../ui";
import css from "./diplomacy.module.css";

const NOBODY = -1;
const USUAL_LOT = 100;

export const NOTHING: Required<Terms> = {
  gold: 0,
  gold_a_turn: 0,
  goods: {},
  chart: false,
  settlements: [],
  relics: [],
  war_on: NOBODY,
  defence: false,
};

interface SideProps {
  title: string;
  stakes: Stakes;
  terms: Required<Terms>;
  onChange: (terms: Required<Terms>) => void;
}

/** What one side puts into a deal. */
export function Side({ title, stakes, terms, onChange }: SideProps) {
  const set = (change: Terms) => onChange({ ...terms, ...change });
  const setTons = (good: string, tons: number) => {
    const lots = Object.entries({ ...terms.goods, [good]: tons });
    set({ goods: Object.fromEntries(lots.filter(([, each]) => each !== 0)) });
  };
  const unpicked = Object.keys(stakes.goods).filter((good) => !(good in terms.goods));
  return (
    <fieldset class={`${css.side} stack`}>
      <legend>{title}</legend>
      <div class="row">
        <Sum icon="gold" label="Gold" value={terms.gold} onChange={(gold) => set({ gold })} />
        <Sum
          icon="gold"
          label="Each turn"
          value={terms.gold_a_turn}
          onChange={(gold) => set({ gold_a_turn: gold })}
        />
      </div>
      <div class="row">
        {Object.entries(terms.goods).map(([good, tons]) => (
          <Sum
            key={good}
            icon={good}
            label={nameOf(good)}
            value={tons}
            onChange={(typed) => setTons(good, typed)}
            whenDone
          />
        ))}
        {unpicked.length > 0 && (
          <Select
            label="Add goods"
            value=""
            options={[
              { value: "", label: "Add goods…" },
              ...unpicked.map((good) => ({ value: good, label: nameOf(good) })),
            ]}
            onPick={(good) => setTons(good, Math.min(USUAL_LOT, stakes.goods[good] ?? 0))}
          />
        )}
        {stakes.enemies.length > 0 && (
          <Select
            label="War on a third party"
            value={String(terms.war_on)}
            options={[
              { value: String(NOBODY), label: "No war" },
              ...stakes.enemies.map((seat) => ({
                value: String(seat),
                label: `War on ${bannerOf(seat).name}`,
              })),
            ]}
            onPick={(seat) => set({ war_on: Number(seat) })}
          />
        )}
      </div>
      <div class="row">
        <Tick on={terms.chart} onFlip={() => set({ chart: !terms.chart })}>
          Copy of the chart
        </Tick>
        <Tick on={terms.defence} onFlip={() => set({ defence: !terms.defence })}>
          Pledge of defence
        </Tick>
        {stakes.settlements.map(({ id, name }) => (
          <Tick
            key={id}
            on={terms.settlements.includes(id)}
            onFlip={() => set({ settlements: toggled(terms.settlements, id) })}
          >
            <Icon id="settlement" /> {name}
          </Tick>
        ))}
        {stakes.relics.map((relic) => (
          <Tick
            key={relic}
            on={terms.relics.includes(relic)}
            onFlip={() => set({ relics: toggled(terms.relics, relic) })}
          >
            <Icon id="relic" /> {nameOf(relic)}
          </Tick>
        ))}
      </div>
    </fieldset>
  );
}

interface SumProps {
  icon: string;
  label: string;
  value: number;
  onChange: (value: number) => void;
  /** Waits for the typing to end, where an empty field would take itself away. */
  whenDone?: boolean;
}

function Sum({ icon, label, value, onChange, whenDone }: SumProps) {
  const tell = ({ currentTarget: { valueAsNumber } }: { currentTarget: HTMLInputElement }) =>
    onChange(Number.isSafeInteger(valueAsNumber) ? valueAsNumber : 0);
  return (
    <label class="with-icon">
      <Icon id={icon} /> {label}{" "}
      <input
        type="number"
        min={0}
        step={10}
        placeholder="0"
        value={value || ""}
        onInput={whenDone ? undefined : tell}
        onChange={whenDone ? tell : undefined}
      />
    </label>
  );
}
