import { useState } from "preact/hooks";
import { useView } from "../api";
import type { TradeView } from "../api/schema";
import {
  Figure,
  Icon,
  isPhone,
  isSmall,
  Name,
  nameOf,
  numeric,
  Panes,
  Screen,
  Table,
  Tabs,
  t,
  useScreenView,
} from "../ui";
import { LandColumn, type MarketId } from "./Board";
import { Convoys, Warehouses } from "./Flows";
import { MarketPanel, MarketSheet } from "./MarketPanel";
import css from "./trade.module.css";

export function TradeScreen() {
  const view = useScreenView("trade");

  const [chosen, choose] = useState<MarketId | null>(null);
  if (!view) return null;
  const goals = t("trade-goals", { legacy: view.legacy_at, victory: view.victory_at });
  return (
    <Screen
      title={t("trade-title")}
      icon="trade"
      subtitle={t("trade-subtitle")}
      aside={
        <>
          <span>
            {t("trade-last-turn")}{" "}
            <Figure icon="gold" label={t("trade-income")} of={view.income} signed />
          </span>
          <span>
            {t("trade-monopolies")}{" "}
            <Figure
              icon="monopoly"
              of={view.monopolies}
              suffix={` ${t("trade-out-of", { most: view.victory_at })}`}
              note={goals}
            />
          </span>
        </>
      }
    >
      <Tabs
        label={t("trade-pages")}
        tabs={[
          {
            id: "markets",
            title: t("trade-markets"),
            icon: "trade",
            content: <Board view={view} chosen={chosen} onChoose={choose} />,
          },
          {
            id: "warehouses",
            title: t("trade-warehouses"),
            icon: "warehouse",
            content: <Warehouses />,
          },
          {
            id: "convoys",
            title: t("trade-under-way"),
            icon: "treasure_fleet",
            content: <Convoys />,
          },
          { id: "summary", title: t("trade-last-turn"), icon: "gold", content: <Summary /> },
        ]}
      />
    </Screen>
  );
}

interface BoardProps {
  view: TradeView;
  chosen: MarketId | null;
  onChoose: (market: MarketId) => void;
}

/** The lands beside the chosen market. A phone has no room for both, so it opens one in a sheet. */
function Board({ view, chosen, onChoose }: BoardProps) {
  const market = chosen ?? firstMarket(view);
  const [land, turnTo] = useState(market.land);
  const [isOpen, setOpen] = useState(false);
  const choose = (picked: MarketId) => {
    onChoose(picked);
    setOpen(isPhone.value);
  };
  const lands = view.lands.map((each, place) => ({
    id: each.id,
    title: nameOf(each.id),
    content: (
      <LandColumn land={each} shortcut={String(place + 1)} chosen={market} onChoose={choose} />
    ),
  }));
  return (
    <div class={css.board}>
      <Panes
        label={t("trade-lands")}
        panes={lands}
        class={css.lands}
        tabbed={isSmall.value}
        chosen={land}
        onChoose={turnTo}
      />
      {isPhone.value ? (
        isOpen && <MarketSheet market={market} onClose={() => setOpen(false)} />
      ) : (
        <MarketPanel market={market} />
      )}
    </div>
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
      label={t("trade-turn-ins")}
      empty={t("trade-no-turn-ins")}
      rows={rows}
      rowKey={(row) => `${row.land}/${row.good}`}
      columns={[
        { title: t("trade-land"), sortBy: (row) => row.land, cell: (row) => nameOf(row.land) },
        {
          title: t("trade-good"),
          sortBy: (row) => nameOf(row.good),
          cell: (row) => (
            <span class="with-icon">
              <Name id={row.good} icon />
              {row.is_monopoly && <Icon id="monopoly" labelled />}
            </span>
          ),
        },
        figure(t("trade-demand"), "demand"),
        figure(t("trade-by-all"), "supply"),
        figure(t("trade-by-you"), "tons"),
        figure(t("trade-paid"), "payout"),
        figure(t("trade-tax"), "tax"),
      ]}
    />
  );
}
