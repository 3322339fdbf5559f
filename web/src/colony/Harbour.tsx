import { useState } from "preact/hooks";
import { notify, send, sendAnother, useView } from "../api";
import type { Carrier, ColonyView, Consignment, Store } from "../api/schema";
import { goToUnit, ownUnits } from "../map/orders";
import { Choices } from "../shell/Question";
import { UnitButton } from "../shell/UnitPanel";
import {
  Button,
  Dialog,
  Empty,
  Figure,
  Icon,
  Jump,
  Meter,
  nameOf,
  onEnter,
  Panel,
  Tick,
  t,
  useGroup,
} from "../ui";
import { draggable, dropTarget } from "../ui/dragging";
import { closeAllScreens } from "../ui/navigation";
import css from "./colony.module.css";

export type Quay = ReturnType<typeof useQuay>;

/** Which carrier is being loaded, and whether each lot's size is asked for. */
export function useQuay(view: ColonyView) {
  const [chosenId, choose] = useState(0);
  const [asksAmounts, setAsksAmounts] = useState(false);
  const [weighing, weigh] = useState<Consignment | null>(null);
  const [unit, showUnit] = useState<number | null>(null);
  const carrier = view.carriers.find(({ card }) => card.id === chosenId) ?? view.carriers[0];
  const shift = (lots: Consignment[] | undefined, good: string) => {
    const lot = lots?.find((each) => each.good === good);
    if (!lot) notify(lots ? t("colony-none-to-move") : t("colony-no-carrier"), "refusal");
    else if (asksAmounts && !lot.move.refusal) weigh(lot);
    else void sendAnother(lot.move.command);
  };
  return {
    carrier,
    carriers: view.carriers,
    choose,
    asksAmounts,
    setAsksAmounts,
    weighing,
    weigh,
    shift,
    unit,
    showUnit,
  };
}

export function Harbour({ view, quay }: { view: ColonyView; quay: Quay }) {
  const asking = (
    <Tick
      class="with-icon muted"
      on={quay.asksAmounts}
      onFlip={() => quay.setAsksAmounts(!quay.asksAmounts)}
    >
      {t("colony-ask-amounts")}
    </Tick>
  );
  return (
    <>
      <Panel
        title={t("colony-harbour")}
        aside={
          quay.carrier && (
            <>
              {asking}
              <Jump shortcut="h" />
            </>
          )
        }
      >
        {!quay.carrier && <Empty>{t("colony-no-carrier")}</Empty>}
        <div ref={useGroup()} class="stack">
          {" "}
          {view.carriers.map((carrier) => (
            <Berth key={carrier.card.id} carrier={carrier} quay={quay} />
          ))}
        </div>
      </Panel>
      <Panel
        title={t("colony-gate")}
        class={css.gate}
        aside={view.garrison.length > 0 && <Jump shortcut="g" />}
      >
        {view.garrison.length === 0 && <Empty>{t("colony-no-guard")}</Empty>}
        <div ref={useGroup()} class={`row ${css.crops}`}>
          {" "}
          {view.garrison.map((card) => (
            <span key={card.id} {...draggable("unit", card.id)}>
              <UnitButton card={card} onPress={() => quay.showUnit(card.id)} />
            </span>
          ))}
        </div>
      </Panel>
    </>
  );
}

export function QuayDialogs({ quay }: { quay: Quay }) {
  if (quay.weighing) return <Weighing lot={quay.weighing} onClose={() => quay.weigh(null)} />;
  if (quay.unit === null) return null;
  return <UnitOrders unit={quay.unit} onClose={() => quay.showUnit(null)} />;
}

function Berth({ carrier, quay }: { carrier: Carrier; quay: Quay }) {
  const { card, cargo, passengers } = carrier;
  const isChosen = carrier === quay.carrier;
  const dropping = dropTarget({
    store: (good) => quay.shift(carrier.loads, good),
    unit: (unit) => send({ do: "board", unit: Number(unit), ship: card.id }),
  });
  const unloadAll = async () => {
    for (const lot of cargo) await send(lot.move.command);
  };
  return (
    <div class={`card ${css.berth} ${isChosen ? "chosen" : ""}`} {...dropping}>
      <div class="row">
        <UnitButton card={card} onPress={() => quay.showUnit(card.id)} />
        <button
          type="button"
          class={css.berthName}
          aria-pressed={isChosen}
          onClick={() => quay.choose(card.id)}
        >
          <strong>{card.name}</strong> <span class="muted">{carrier.holds}</span>
        </button>
        {cargo.length > 1 && (
          <Button label={t("colony-unload-all")} small once onPress={unloadAll} />
        )}
      </div>
      <div class={`row ${css.crops}`}>
        {cargo.map(({ good, tons, move }) => (
          <span key={good} {...draggable("cargo", `${card.id} ${good}`)}>
            <Button
              label={move.label}
              icon={good}
              look="icon"
              onPress={() => quay.shift(cargo, good)}
            >
              {tons}
            </Button>
          </span>
        ))}
        {passengers.map((passenger) => (
          <UnitButton
            key={passenger.id}
            card={passenger}
            onPress={() => quay.showUnit(passenger.id)}
          />
        ))}
        {isChosen && cargo.length + passengers.length === 0 && (
          <span class="muted">{t("colony-how-to-load")}</span>
        )}
      </div>
    </div>
  );
}

function UnitOrders({ unit, onClose }: { unit: number; onClose: () => void }) {
  const view = useView("unit", { unit });
  if (view?.card.id !== unit) return null;
  const takeCommand = () => {
    const onMap = ownUnits().find(({ id }) => id === unit);
    closeAllScreens();
    if (onMap) goToUnit(onMap);
  };
  const orders = view.orders.filter((action) => !action.refusal && action.command.do !== "skip");
  return (
    <Dialog
      title={view.card.name}
      icon={view.card.icon}
      wide
      onClose={onClose}
      buttons={
        <Button
          label={t("colony-select-on-map")}
          look="primary"
          shortcut="Enter"
          onPress={takeCommand}
        />
      }
    >
      <div class="columns">
        <Choices actions={orders} onDone={onClose} />
        <Choices
          actions={view.rare_orders}
          first={orders.some((action) => !action.key) ? orders.length + 1 : 1}
          onDone={onClose}
        />
      </div>
    </Dialog>
  );
}

export function Stores({ stores, quay }: { stores: Store[]; quay: Quay }) {
  const unload = (dragged: string) => {
    const [id, good = ""] = dragged.split(" ");
    quay.shift(quay.carriers.find(({ card }) => card.id === Number(id))?.cargo, good);
  };
  return (
    <section
      ref={useGroup<HTMLElement>()}
      class={css.stores}
      aria-label={t("colony-stores")}
      {...dropTarget({ cargo: unload })}
    >
      <Jump shortcut="s" class={css.cornerKey} />
      {stores.length === 0 && <Empty>{t("colony-stores-empty")}</Empty>}
      {stores.map((store) => (
        <Bin key={store.good} store={store} quay={quay} />
      ))}
    </section>
  );
}

function Bin({ store, quay }: { store: Store; quay: Quay }) {
  const { good, tons, limit, change, spoiling } = store;
  const load = quay.carrier?.loads.find((lot) => lot.good === good);
  const held = t("colony-lot", { tons, good });
  return (
    <div
      class={`card ${css.bin} ${tons ? "" : css.bare} ${spoiling ? css.spoiling : ""}`}
      {...draggable("store", good)}
    >
      <Button
        label={load?.move.label ?? held}
        hint={
          limit === null
            ? t("colony-in-store", { tons, good })
            : t("colony-in-store-of", { tons, good, limit })
        }
        onPress={() => quay.shift(quay.carrier?.loads, good)}
      >
        <Icon id={good} size={1.7} />
        <strong>{tons}</strong>
        <small>{nameOf(good)}</small>
      </Button>
      <span class={css.binChange}>
        {Object.keys(change.parts).length > 0 && (
          <Figure label={t("colony-next-turn", { good: nameOf(good) })} of={change} signed />
        )}
        {spoiling && <small class="bad">{t("colony-full")}</small>}
        {store.for_growth && <small>{t("colony-to-grow")}</small>}
      </span>
      {limit !== null && <Meter label={nameOf(good)} value={tons} max={limit} text={null} />}
    </div>
  );
}

function Weighing({ lot, onClose }: { lot: Consignment; onClose: () => void }) {
  const [tons, setTons] = useState(lot.tons);
  const move = async () => {
    const command = { ...lot.move.command, tons };
    if ((await send(command)).ok) onClose();
  };
  return (
    <Dialog
      title={nameOf(lot.good)}
      icon={lot.good}
      closeLabel={t("colony-cancel")}
      onClose={onClose}
      buttons={<Button label={t("colony-move-tons", { tons })} look="primary" onPress={move} />}
    >
      <label class="stack">
        {t("colony-how-much")}
        <input
          type="range"
          min={1}
          max={lot.tons}
          value={tons}
          onInput={(event) => setTons(event.currentTarget.valueAsNumber)}
          onKeyDown={onEnter(move)}
        />
      </label>
    </Dialog>
  );
}
