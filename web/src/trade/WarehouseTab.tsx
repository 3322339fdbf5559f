import { send, useView } from "../api";
import type { OutpostView, WarehouseView, WareRow, WorkshopView } from "../api/schema";
import {
  ActionButton,
  Actions,
  Button,
  type Column,
  Empty,
  Figure,
  Meter,
  Name,
  nameOf,
  Panel,
  rich,
  Select,
  Table,
  t,
  visitScreen,
} from "../ui";
import { LaunchButton, Switches } from "./Launch";
import { Hitches } from "./parts";
import css from "./trade.module.css";

export function WarehouseTab({ settlement }: { settlement: number }) {
  const view = useView("warehouse", { settlement });
  if (!view) return null;
  return (
    <div class="stack">
      <Hitches of={view.hitches} />
      <div class={`columns ${css.warehousePage}`}>
        <div class="stack">
          <Deposits view={view} />
          {view.outpost && <Outpost view={view.outpost} />}
          {view.slot_count > 0 && <Slots view={view} />}
        </div>
        <Stock view={view} />
        <div class="stack">
          {view.is_warehouse && (
            <Panel title={t("trade-convoys")}>
              <div class="stack">
                <div class="row">
                  {view.launches.map((launch) => (
                    <LaunchButton
                      key={launch.type}
                      settlement={settlement}
                      view={launch}
                      wares={view.wares}
                    />
                  ))}
                </div>
                <Switches settlement={settlement} view={view.switches} wares={view.wares} />
              </div>
            </Panel>
          )}
          {view.workshop && <Workshop settlement={settlement} view={view.workshop} />}
        </div>
      </div>
    </div>
  );
}

function Deposits({ view }: { view: WarehouseView }) {
  return (
    <Panel
      title={t("trade-deposits")}
      aside={t("trade-gathered-in", { turns: view.next_gathering })}
    >
      {view.deposits.length === 0 && <Empty>{t("trade-no-deposits")}</Empty>}
      <ul>
        {view.deposits.map(({ tile, good, tons, lack }) => (
          <li key={tile} class="row spread">
            <Name id={good} icon />
            {lack ? (
              <span class="muted">{lack}</span>
            ) : (
              <span>
                {rich(
                  "trade-tons-every",
                  { tons: <Figure of={tons} label={t("trade-tons")} /> },
                  { turns: view.gathering_turns },
                )}
              </span>
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

const STOCK: Column<WareRow>[] = [
  { title: t("trade-good"), cell: (ware) => <Name id={ware.good} icon /> },
  {
    title: t("trade-tons"),
    cell: (w) => <Meter label={nameOf(w.good)} value={w.tons} max={w.room} />,
  },
];

const USES: Column<WareRow> = {
  title: t("trade-use-lot"),
  cell: (ware) => <Actions of={ware.actions} />,
};

function Stock({ view }: { view: WarehouseView }) {
  const markets = (
    <Button label={t("trade-markets")} icon="trade" small onPress={() => visitScreen("trade")} />
  );
  return (
    <Panel title={t("trade-in-store")} aside={markets}>
      <p class="muted">{view.about}</p>
      <Table
        label={t("trade-wares")}
        empty={t("trade-no-wares")}
        rows={view.wares}
        rowKey={(ware) => ware.good}
        columns={view.wares.some((ware) => ware.actions.length) ? [...STOCK, USES] : STOCK}
      />
    </Panel>
  );
}

function Slots({ view }: { view: WarehouseView }) {
  return (
    <Panel
      title={t("trade-slots")}
      aside={t("trade-slots-used", { used: view.slots.length, slots: view.slot_count })}
    >
      {view.slots.length === 0 && <Empty>{t("trade-no-slots")}</Empty>}
      <div class="stack">
        {view.slots.map((slot) => (
          <div key={slot.good} class="card stack">
            <div class="row spread">
              <Name id={slot.good} icon />
              <span>{t("trade-slot-lasts", { bonus: slot.bonus, turns: slot.turns })}</span>
            </div>
            <div class="row">
              <ActionButton action={slot.renew} pressed={slot.renews} small />
              <ActionButton action={slot.empty} small />
            </div>
          </div>
        ))}
      </div>
    </Panel>
  );
}

function Workshop({ settlement, view }: { settlement: number; view: WorkshopView }) {
  const repeat = (good: string) => send({ do: "repeat_craft", settlement, good });
  return (
    <Panel title={t("trade-workshop")}>
      <div class="stack">
        <p>{view.doing}</p>
        <label class="row">
          {t("trade-repeat")}
          <Select
            value={view.repeat}
            options={[
              { value: "", label: t("trade-nothing") },
              ...view.resources.map((good) => ({ value: good, label: nameOf(good) })),
            ]}
            onPick={repeat}
          />
        </label>
      </div>
    </Panel>
  );
}

function Outpost({ view }: { view: OutpostView }) {
  return (
    <Panel title={view.title}>
      <div class="stack">
        <div>
          {view.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </div>
        <div class="row">
          {view.depot && <ActionButton action={view.depot} icon="charter_points" />}
          <ActionButton action={view.convert} icon="settlement" />
          <ActionButton action={view.abandon} look="quiet" />
        </div>
      </div>
    </Panel>
  );
}
