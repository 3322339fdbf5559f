import { useState } from "preact/hooks";
import { useView } from "../api";
import type { TradeView } from "../api/schema";
import { Figure, Icon, Name, nameOf, numeric, Screen, Table, Tabs, useScreenView } from "../ui";
import { LandColumn, type MarketId } from "./Board";
import { Convoys, Warehouses } from "./Flows";
import { MarketPanel } from "./MarketPanel";
import css from "./trade.module.css";

export function TradeScreen() {
  const view = useScreenView("trade");
  const [chosen, choose] = useState<MarketId | null>(null);
  if (!view) return null;
  const market = chosen ?? firstMarket(view);
  const board = (
    <div class={css.board}>
      {view.lands.map((land) => (
        <LandColumn key={land.id} land={land} chosen={market} onChoose={choose} />
      ))}
      <MarketPanel market={market} />
    </div>
  );
  const goals = `${view.legacy_at} at once complete the economic legacy; ${view.victory_at} win the game.`;
  return (
    <Screen
      title="Trade"
      icon="trade"
      subtitle="Each land craves what the other two produce."
      aside={
        <>
          <span>
            Last turn <Figure icon="gold" label="Last turn’s trade" of={view.income} signed />
          </span>
          <span>
            Monopolies{" "}
            <Figure
              icon="monopoly"
              of={view.monopolies}
              suffix={` of ${view.victory_at}`}
              note={goals}
            />
          </span>
        </>
      }
    >
      <Tabs
        label="Pages of trade"
        tabs={[
          { id: "markets", title: "Markets", icon: "trade", content: board },
          { id: "warehouses", title: "Warehouses", icon: "warehouse", content: <Warehouses /> },
          { id: "convoys", title: "Under way", icon: "treasure_fleet", content: <Convoys /> },
          { id: "summary", title: "Last turn", icon: "gold", content: <Summary /> },
        ]}
      />
    </Screen>
  );
}

/** One that the player could supply now, if there is any. */
function firstMarket(view: TradeView): MarketId {
  const markets = view.lands.flatMap((land) => land.goods.map((cell) => ({ land: land.id, cell })));
  const first = markets.find(({ cell }) => cell.has_goods) ?? markets[0];
  return { land: first?.land ?? "", good: first?.cell.good ?? "" };
}

function Summary() {
  const rows = useView("turn_ins");
  if (!rows) return null;
  const figure = (title: string, key: "demand" | "supply" | "tons" | "payout" | "tax") =>
    numeric(title, (row: (typeof rows)[number]) => row[key]);
  return (
    <Table
      label="Goods turned in last turn"
      empty="You turned nothing in last turn. Choose a market and supply it."
      rows={rows}
      rowKey={(row) => `${row.land}/${row.good}`}
      columns={[
        { title: "Land", sortBy: (row) => row.land, cell: (row) => nameOf(row.land) },
        {
          title: "Good",
          sortBy: (row) => nameOf(row.good),
          cell: (row) => (
            <span class="with-icon">
              <Name id={row.good} icon />
              {row.is_monopoly && <Icon id="monopoly" labelled />}
            </span>
          ),
        },
        figure("Demand", "demand"),
        figure("Turned in by all", "supply"),
        figure("By you", "tons"),
        figure("Paid", "payout"),
        figure("Tax", "tax"),
      ]}
    />
  );
}
