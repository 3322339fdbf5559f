import { useState } from "preact/hooks";
import { send, useCheck } from "../api";
import type { PeaceTable, Stakes, Terms } from "../api/schema";
import { Button, formatNumber, Icon, nameOf, Panel, Tick, toggled } from "../ui";
import css from "./diplomacy.module.css";

const NOTHING: Required<Terms> = { gold: 0, settlements: [], relics: [] };

export function PeaceDeal({
  other,
  table,
  gold,
}: {
  other: number;
  table: PeaceTable;
  gold: number;
}) {
  const [offered, setOffered] = useState(NOTHING);
  const [demanded, setDemanded] = useState(NOTHING);
  const command = { do: "propose_peace_deal", other, offered, demanded } as const;
  const refusal = useCheck(command);
  if (table.pending) {
    return (
      <Panel title="A peace deal">
        <p role="status">{table.pending}</p>
      </Panel>
    );
  }
  const propose = (
    <Button
      label="Propose peace"
      look="primary"
      hint="They will answer in their turn."
      refusal={refusal}
      onPress={() => send(command)}
    />
  );
  return (
    <Panel title="A peace deal" aside={propose}>
      <div class="columns">
        <Side
          title={`You offer (you have ${formatNumber(gold)} gold)`}
          stakes={table.ours}
          terms={offered}
          onChange={setOffered}
        />
        <Side title="You ask for" stakes={table.theirs} terms={demanded} onChange={setDemanded} />
      </div>
    </Panel>
  );
}

interface SideProps {
  title: string;
  stakes: Stakes;
  terms: Required<Terms>;
  onChange: (terms: Required<Terms>) => void;
}

function Side({ title, stakes, terms, onChange }: SideProps) {
  const setGold = (typed: number) =>
    onChange({ ...terms, gold: Number.isSafeInteger(typed) ? typed : 0 });
  return (
    <fieldset class={`${css.peaceSide} row`}>
      <legend>{title}</legend>
      <label class="with-icon">
        <Icon id="gold" /> Gold{" "}
        <input
          type="number"
          min={0}
          step={50}
          placeholder="0"
          onInput={(event) => setGold(event.currentTarget.valueAsNumber)}
        />
      </label>
      {stakes.settlements.map(({ id, name }) => (
        <Tick
          key={id}
          on={terms.settlements.includes(id)}
          onFlip={() => onChange({ ...terms, settlements: toggled(terms.settlements, id) })}
        >
          <Icon id="settlement" /> {name}
        </Tick>
      ))}
      {stakes.relics.map((relic) => (
        <Tick
          key={relic}
          on={terms.relics.includes(relic)}
          onFlip={() => onChange({ ...terms, relics: toggled(terms.relics, relic) })}
        >
          <Icon id="relic" /> {nameOf(relic)}
        </Tick>
      ))}
    </fieldset>
  );
}
