import { useState } from "preact/hooks";
import { useView } from "../api";
import type { PowerFaithRow, TownFaith } from "../api/schema";
import {
  type Column,
  Dialog,
  Emblem,
  isPhone,
  MapLink,
  Meter,
  numeric,
  Panel,
  Table,
  t,
} from "../ui";
import { Creed } from "./Creed";
import css from "./faith.module.css";
import { SettlementFaith } from "./SettlementFaith";

export function Towns() {
  const view = useView("faith_places");
  const [chosen, choose] = useState<number>();
  if (!view) return null;
  // A phone has no room beside the list, and opens a settlement over it.
  const shown = chosen ?? (isPhone.value ? undefined : view.towns[0]?.id);
  const sheet = isPhone.value && view.towns.find(({ id }) => id === shown);
  const name = (town: TownFaith) => (
    <span class={`line ${css.town}`}>
      <Emblem seat={town.seat} />
      <button
        type="button"
        class="link"
        aria-pressed={town.id === shown}
        onClick={() => choose(town.id)}
      >
        {town.name}
      </button>
    </span>
  );
  const columns: Column<TownFaith>[] = [
    { title: t("faith-settlement"), cell: name, sortBy: (town) => town.name },
    {
      title: t("faith-religion"),
      cell: (town) => <Creed of={town.urban} />,
      sortBy: (town) => town.urban.name,
    },
    numeric(t("faith-free-tiles"), (town) => town.free_tiles),
    {
      title: t("faith-outlook"),
      cell: (town) => town.outlook,
      sortBy: (town) => town.converts_in || Number.MAX_VALUE,
    },
  ];
  return (
    <div class={`columns ${css.towns}`}>
      <Panel title={t("faith-on-chart")}>
        <Table
          label={t("faith-settlements-on-chart")}
          columns={columns}
          rows={view.towns}
          rowKey={(town) => town.id}
          empty={t("faith-no-settlements")}
        />
      </Panel>
      {sheet ? (
        <Dialog title={sheet.name} icon="faith" wide onClose={() => choose(undefined)}>
          <SettlementFaith settlement={sheet.id} />
        </Dialog>
      ) : (
        shown !== undefined && <SettlementFaith settlement={shown} />
      )}
    </div>
  );
}

export function Powers() {
  const view = useView("faith_places");
  if (!view) return null;
  const name = (power: PowerFaithRow) => <MapLink tile={power.tile}>{power.name}</MapLink>;
  const pressure = (power: PowerFaithRow) =>
    power.pressure.length === 0 ? (
      <span class="muted">{t("faith-none")}</span>
    ) : (
      power.pressure.map(({ creed, amount, gain }) => (
        <div key={creed.id} class={css.pressure}>
          <Meter
            label={creed.name}
            value={amount}
            gain={gain}
            max={view.converts_at}
            colour={creed.colour}
          />
          <span>
            <Creed of={creed} />, {gain > 0 ? t("faith-gain", { gain }) : t("faith-no-gain")}
          </span>
        </div>
      ))
    );
  return (
    <Panel title={t("faith-powers-on-chart")}>
      <p>{t("faith-powers-about", { needed: view.converts_at })}</p>
      <Table
        label={t("faith-independent-powers")}
        columns={[
          { title: t("faith-power"), cell: name, sortBy: (power) => power.name },
          {
            title: t("faith-religion"),
            cell: (power) => <Creed of={power.creed} />,
            sortBy: (power) => power.creed.name,
          },
          { title: t("faith-pressure"), cell: pressure },
        ]}
        rows={view.powers}
        rowKey={(power) => power.id}
        empty={t("faith-no-powers")}
      />
    </Panel>
  );
}
