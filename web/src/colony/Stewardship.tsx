import { useState } from "preact/hooks";
import { send } from "../api";
import type { Action, ColonyView, Growth as GrowthView } from "../api/schema";
import { Button, Dialog, Icon, Meter, onEnter, Select, t } from "../ui";
import css from "./colony.module.css";

export function growthText({ turns, surplus }: GrowthView): string {
  if (turns !== null) return t("colony-turns", { turns });
  return surplus < 0 ? t("colony-short-of-food") : t("colony-not-growing");
}

export function Growth({ growth }: { growth: GrowthView }) {
  return (
    <div class={`line ${css.need}`}>
      <Icon id="food" />
      {t("colony-next-resident")}
      <Meter
        label={t("colony-food")}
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
      label={t("colony-governor-of", { name: of.name })}
      value={of.governor}
      options={of.governors.map(({ label }) => ({ value: label, label }))}
      onPick={appoint}
    />
  );
}

export function Governor({ view }: { view: ColonyView }) {
  return (
    <div class={`line ${css.need} ${css.governor}`}>
      {" "}
      <Icon id="governor" />
      {t("colony-governor")}
      <GovernorChoice of={view} />
      <small class="muted">{t("colony-governor-does")}</small>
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
      title={t("colony-rename-it", { name: view.name })}
      forTyping
      closeLabel={t("colony-cancel")}
      onClose={onClose}
      buttons={<Button label={t("colony-rename")} look="primary" onPress={rename} />}
    >
      <label class="stack">
        {t("colony-name")}
        <input
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          onKeyDown={onEnter(rename)}
        />
      </label>
    </Dialog>
  );
}
