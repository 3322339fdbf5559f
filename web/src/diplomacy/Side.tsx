import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Stakes, Terms } from "../api/schema";
import { bannerOf, formatNumber, Icon, nameOf, Select, t, toggled, useGroup } from "../ui";
import css from "./diplomacy.module.css";

const NOBODY = -1;
const USUAL_LOT = 100;
/** What stands between thousands in the reader's language. */
const GROUP = formatNumber(10_000).charAt(2);
const WHOLE = new RegExp(String.raw`^\s*(\d{0,9}|\d{1,3}([${GROUP}]\d{3}){1,2})\s*$`);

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

/** Without the goods whose field is empty. */
export function asPut(terms: Required<Terms>): Required<Terms> {
  const lots = Object.entries(terms.goods).filter(([, tons]) => tons > 0);
  return { ...terms, goods: Object.fromEntries(lots) };
}

interface SideProps {
  title: string;
  stakes: Stakes;
  terms: Required<Terms>;
  onChange: (terms: Required<Terms>) => void;
}

/** What one side puts into a deal. */
export function Side({ title, stakes, terms, onChange }: SideProps) {
  const set = (change: Terms) => onChange({ ...terms, ...change });
  const setTons = (good: string, tons: number) => set({ goods: { ...terms.goods, [good]: tons } });
  const unpicked = Object.keys(stakes.goods).filter((good) => !(good in terms.goods));
  return (
    <fieldset class={`${css.side} stack`}>
      <legend>{title}</legend>
      <div class="row">
        <Sum
          icon="gold"
          label={t("diplomacy-gold")}
          value={terms.gold}
          onChange={(gold) => set({ gold })}
        />
        <Sum
          icon="gold"
          label={t("diplomacy-each-turn")}
          value={terms.gold_a_turn}
          onChange={(gold) => set({ gold_a_turn: gold })}
        />
      </div>
      <div class="row">
        {Object.entries(terms.goods).map(([good, tons]) => (
          <Sum
            key={good}
            icon={good}
            label={t("diplomacy-tons", { good: nameOf(good) })}
            value={tons}
            onChange={(typed) => setTons(good, typed)}
          />
        ))}
        {unpicked.length > 0 && (
          <Select
            label={t("diplomacy-add-goods")}
            value=""
            options={[
              { value: "", label: t("diplomacy-add-goods-prompt") },
              ...unpicked.map((good) => ({ value: good, label: nameOf(good) })),
            ]}
            onPick={(good) => setTons(good, Math.min(USUAL_LOT, stakes.goods[good] ?? 0))}
          />
        )}
        {stakes.enemies.length > 0 && (
          <Select
            label={t("diplomacy-third-party")}
            value={String(terms.war_on)}
            options={[
              { value: String(NOBODY), label: t("diplomacy-no-war") },
              ...stakes.enemies.map((seat) => ({
                value: String(seat),
                label: t("diplomacy-war-on", { nation: bannerOf(seat).name }),
              })),
            ]}
            onPick={(seat) => set({ war_on: Number(seat) })}
          />
        )}
      </div>
      <div ref={useGroup()} class="row">
        <Stake on={terms.chart} onFlip={() => set({ chart: !terms.chart })}>
          {t("diplomacy-chart")}
        </Stake>
        <Stake on={terms.defence} onFlip={() => set({ defence: !terms.defence })}>
          {t("diplomacy-pledge")}
        </Stake>
        {stakes.settlements.map(({ id, name, size }) => (
          <Stake
            key={id}
            on={terms.settlements.includes(id)}
            onFlip={() => set({ settlements: toggled(terms.settlements, id) })}
          >
            <Icon id={size ? "settlement" : "outpost"} /> {name}
            {size ? ` (${size})` : ""}
          </Stake>
        ))}
        {stakes.relics.map((relic) => (
          <Stake
            key={relic}
            on={terms.relics.includes(relic)}
            onFlip={() => set({ relics: toggled(terms.relics, relic) })}
          >
            <Icon id="relic" /> {nameOf(relic)}
          </Stake>
        ))}
      </div>
    </fieldset>
  );
}

/** A tick that the arrow keys reach, since an empire has dozens. */
function Stake(props: { on: boolean; onFlip: () => void; children: ComponentChildren }) {
  return (
    <label class="with-icon">
      <input type="checkbox" data-item checked={props.on} onChange={props.onFlip} />
      {props.children}
    </label>
  );
}

interface SumProps {
  icon: string;
  label: string;
  value: number;
  onChange: (value: number) => void;
}

/** Shows what was typed for as long as that means `value`, so that typing is never rewritten. */
function Sum({ icon, label, value, onChange }: SumProps) {
  const [typed, setTyped] = useState("");
  const shown = wholeIn(typed) === value ? typed : String(value || "");
  return (
    <label class="with-icon">
      <Icon id={icon} /> {label}{" "}
      <input
        inputMode="numeric"
        placeholder="0"
        value={shown}
        aria-invalid={!WHOLE.test(shown)}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          onChange(wholeIn(currentTarget.value));
        }}
      />
    </label>
  );
}

/** Anything but a whole number is marked, and counts as nothing. */
function wholeIn(typed: string): number {
  return WHOLE.test(typed) ? Number(typed.replaceAll(GROUP, "")) : 0;
}
