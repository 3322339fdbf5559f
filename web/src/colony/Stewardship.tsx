import { useState } from "preact/hooks";
import { send } from "../api";
import type { Action, ColonyView, Growth as GrowthView } from "../api/schema";
import { Button, Dialog, Icon, Meter, onEnter, plural, resident, Select } from "../ui";
import css from "./colony.module.css";

export function growthText({ turns, surplus }: GrowthView): string {
  if (turns !== null) return plural(turns, "turn");
  return surplus < 0 ? "short of food" : "not growing";
}

export function Growth({ growth }: { growth: GrowthView }) {
  return (
    <div class={`line ${css.need}`}>
      <Icon id="food" />
      Next {resident()}
      <Meter
        label="Food"
        value={growth.food}
        max={growth.needed}
        gain={growth.surplus}
        colour="var(--green)"
      />
      <span class={growth.surplus < 0 ? "bad" : "muted"}>{growthText(growth)}</span>
    </div>
  );
}

interface Governed {
  name: string;
  governor: string;
  governors: Action[];
}

export function GovernorChoice({ of }: { of: Governed }) {
  const appoint = (name: string) => {
    const action = of.governors.find(({ label }) => label === name);
    if (action) void send(action.command);
  };
  return (
    <Select
      label={`Governor of ${of.name}`}
      value={of.governor}
      options={of.governors.map(({ label }) => ({ value: label, label }))}
      onPick={appoint}
    />
  );
}

export function Governor({ view }: { view: ColonyView }) {
  return (
    <div class={`line ${css.need}`}>
      <Icon id="governor" />
      Governor
      <GovernorChoice of={view} />
      <small class="muted">chooses jobs and projects</small>
    </div>
  );
}

export function Rename({ view, onClose }: { view: ColonyView; onClose: () => void }) {
  const [name, setName] = useState(view.name);
  const rename = async () => {
    if ((await send({ do: "rename_settlement", settlement: view.id, name })).ok) onClose();
  };
  return (
    <Dialog
      title={`Rename ${view.name}`}
      closeLabel="Cancel"
      onClose={onClose}
      buttons={<Button label="Rename" look="primary" onPress={rename} />}
    >
      <label class="stack">
        Name
        <input
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          onKeyDown={onEnter(rename)}
        />
      </label>
    </Dialog>
  );
}
