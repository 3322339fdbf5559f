import { useState } from "preact/hooks";
import { useView } from "../api";
import type { PowerFaithRow, TownFaith } from "../api/schema";
import { type Column, Emblem, MapLink, Meter, numeric, Panel, Table } from "../ui";
import { Creed } from "./Creed";
import css from "./faith.module.css";
import { SettlementFaith } from "./SettlementFaith";

export function Towns() {
  const view = useView("faith_places");
  const [chosen, choose] = useState<number>();
  if (!view) return null;
  const shown = chosen ?? view.towns[0]?.id;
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
    { title: "Settlement", cell: name, sortBy: (town) => town.name },
    {
      title: "Religion",
      cell: (town) => <Creed of={town.urban} />,
      sortBy: (town) => town.urban.name,
    },
    numeric("Free tiles", (town) => town.free_tiles),
    {
      title: "Outlook",
      cell: (town) => town.outlook,
      sortBy: (town) => town.converts_in || Number.MAX_VALUE,
    },
  ];
  return (
    <div class={`columns ${css.towns}`}>
      <Panel title="On your chart">
        <Table
          label="Settlements on your chart"
          columns={columns}
          rows={view.towns}
          rowKey={(town) => town.id}
          empty="You know of no settlement."
        />
      </Panel>
      {shown !== undefined && <SettlementFaith settlement={shown} />}
    </div>
  );
}

export function Powers() {
  const view = useView("faith_places");
  if (!view) return null;
  const name = (power: PowerFaithRow) => <MapLink tile={power.tile}>{power.name}</MapLink>;
  const pressure = (power: PowerFaithRow) =>
    power.pressure.length === 0 ? (
      <span class="muted">None</span>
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
            <Creed of={creed} />
            {gain > 0 ? `, +${gain} a turn` : ", at a stand"}
          </span>
        </div>
      ))
    );
  return (
    <Panel title="Independent powers on your chart">
      <p>
        One missionary charge converts a power. So does pressure from nearby settlements, and far
        more from outposts, once it reaches {view.converts_at}.
      </p>
      <Table
        label="Independent powers"
        columns={[
          { title: "Power", cell: name, sortBy: (power) => power.name },
          {
            title: "Religion",
            cell: (power) => <Creed of={power.creed} />,
            sortBy: (power) => power.creed.name,
          },
          { title: "Pressure", cell: pressure },
        ]}
        rows={view.powers}
        rowKey={(power) => power.id}
        empty="You know of no independent power."
      />
    </Panel>
  );
}
