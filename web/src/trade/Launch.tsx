import { useState } from "preact/hooks";
import { send, useCheck, useView } from "../api";
import type { Landing, LaunchView, SwitchesView, WareRow } from "../api/schema";
import { Button, Dialog, Meter, Name, onEnter, Select, Tick, t } from "../ui";
import css from "./trade.module.css";

interface LandingPickerProps {
  label: string;
  landings: Landing[];
  chosen: { destination: number; sell: boolean };
  onChoose: (chosen: { destination: number; sell: boolean }) => void;
}

function LandingPicker({ label, landings, chosen, onChoose }: LandingPickerProps) {
  const index = landings.findIndex((l) => l.id === chosen.destination && !!l.sell === chosen.sell);
  const choose = (landing?: Landing) =>
    landing && onChoose({ destination: landing.id, sell: !!landing.sell });
  return (
    <label class="row">
      {label}
      <Select
        value={String(index)}
        options={landings.map(({ label }, place) => ({ value: String(place), label }))}
        onPick={(place) => choose(landings[Number(place)])}
      />
    </label>
  );
}

function PortOffers({ settlement, cargo }: { settlement: number; cargo: Record<string, number> }) {
  const offers = useView("port_sale", { settlement, cargo });
  if (!offers?.length) return null;
  return (
    <div role="status">
      <strong>{t("trade-port-would-pay")}</strong>
      {offers.map(({ good, tons, gold, note }) => (
        <p key={good}>
          {t("trade-port-offer", { gold, tons, good })} <span class="bad">{note}</span>
        </p>
      ))}
    </div>
  );
}

interface SwitchesProps {
  settlement: number;
  view: SwitchesView;
  wares: WareRow[];
}

/** The warehouse's two switches. Supply lines launch convoys whatever these say. */
export function Switches({ settlement, view, wares }: SwitchesProps) {
  const { auto_launch, auto_sail, destination, sell } = view;
  const set = (change: Partial<SwitchesView>) =>
    send({ do: "set_warehouse", settlement, auto_launch, auto_sail, destination, sell, ...change });
  return (
    <div class={`stack ${css.switches}`}>
      <Tick on={auto_launch} onFlip={() => set({ auto_launch: !auto_launch })}>
        {t("trade-auto-launch")}
      </Tick>
      <Tick on={auto_sail} onFlip={() => set({ auto_sail: !auto_sail })}>
        {t("trade-auto-sail")}
      </Tick>
      <LandingPicker label={t("trade-for")} landings={view.landings} chosen={view} onChoose={set} />
      {sell && (
        <PortOffers
          settlement={settlement}
          cargo={Object.fromEntries(wares.map(({ good, tons }) => [good, tons]))}
        />
      )}
      <p class="muted">
        {view.way ? t("trade-first-leg", { way: view.way }) : t("trade-no-way")}{" "}
        {t("trade-lines-launch")}
      </p>
    </div>
  );
}

interface LaunchProps {
  settlement: number;
  view: LaunchView;
  wares: WareRow[];
}

export function LaunchButton(props: LaunchProps) {
  const [isOpen, setOpen] = useState(false);
  const { type, refusal } = props.view;
  return (
    <>
      <Button
        label={t("trade-load", { type })}
        icon={type}
        refusal={refusal}
        onPress={() => setOpen(true)}
      />
      {isOpen && <Manifest {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function Manifest({ settlement, view, wares, onClose }: LaunchProps & { onClose: () => void }) {
  const [tons, setTons] = useState(view.cargo);
  const landings = [...view.landings, { id: 0, label: t("trade-decide-later"), sell: false }];
  const [bound, setBound] = useState({
    destination: landings.find(({ sell }) => !sell)?.id ?? 0,
    sell: false,
  });
  const cargo = Object.fromEntries(Object.entries(tons).filter(([, amount]) => amount > 0));
  const command = { do: "launch_convoy" as const, settlement, type: view.type, cargo, ...bound };
  const refusal = useCheck(command);
  const launch = async () => {
    if ((await send(command)).ok) onClose();
  };
  const loaded = Object.values(cargo).reduce((sum, amount) => sum + amount, 0);
  return (
    <Dialog
      title={t("trade-load", { type: view.type })}
      icon={view.type}
      closeLabel={t("trade-cancel")}
      onClose={onClose}
      buttons={
        <Button label={t("trade-launch")} look="primary" refusal={refusal} onPress={launch} />
      }
    >
      <div class="stack">
        {wares.map(({ good, tons: held }) => (
          <label key={good} class="row spread">
            <Name id={good} icon plain />
            <span class="row">
              <input
                type="number"
                min={0}
                max={held}
                value={tons[good] ?? 0}
                onKeyDown={onEnter(launch)}
                onInput={(e) =>
                  setTons({ ...tons, [good]: Math.trunc(e.currentTarget.valueAsNumber) || 0 })
                }
              />{" "}
              {t("trade-out-of", { most: held })}
            </span>
          </label>
        ))}
        <Meter label={t("trade-tons-aboard")} value={loaded} max={view.capacity} />
        <LandingPicker
          label={t("trade-bound-for")}
          landings={landings}
          chosen={bound}
          onChoose={setBound}
        />
        {bound.sell && <PortOffers settlement={settlement} cargo={cargo} />}
        {refusal && <p class="bad">{refusal}</p>}
      </div>
    </Dialog>
  );
}
