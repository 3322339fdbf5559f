import type { LandBoard, MarketCell } from "../api/schema";
import { bannerOf, Emblem, Figure, Icon, Jump, nameOf, Panel, t, useGroup } from "../ui";
import css from "./trade.module.css";

export interface MarketId {
  land: string;
  good: string;
}

interface BoardProps {
  land: LandBoard;
  shortcut: string;
  chosen: MarketId;
  onChoose: (market: MarketId) => void;
}

/** One land's column of the board: its twelve goods, then its luxuries. */
export function LandColumn({ land, shortcut, chosen, onChoose }: BoardProps) {
  const rows = (cells: MarketCell[]) =>
    cells.map((cell) => (
      <MarketRow
        key={cell.good}
        land={land.id}
        cell={cell}
        isChosen={chosen.land === land.id && chosen.good === cell.good}
        onChoose={() => onChoose({ land: land.id, good: cell.good })}
      />
    ));
  const note = t("trade-met-cheers");
  return (
    <Panel
      title={nameOf(land.id)}
      class={css.landColumn}
      aside={
        <>
          {land.is_home && <span class="badge">{t("trade-home", { percent: land.tax })}</span>}
          <Figure icon="happiness" of={land.happiness} signed note={note} />
          <Jump shortcut={shortcut} />
        </>
      }
    >
      <div class={`${css.marketRow} ${css.marketHeads}`} aria-hidden="true">
        <span>{t("trade-met", { percent: land.met_percent })}</span>
        <span>{t("trade-buys")}</span>
        <span>{t("trade-price")}</span>
        <span class={css.overBar}>{t("trade-sold")}</span>
        <span>{t("trade-monopoly")}</span>
      </div>
      <div ref={useGroup()} class={css.marketRows}>
        {rows(land.goods)}
        <div class={css.marketHeads}>
          {t("trade-luxuries-met", { percent: land.luxury_met_percent })}
        </div>
        {rows(land.crafts)}
      </div>
    </Panel>
  );
}

interface RowProps {
  land: string;
  cell: MarketCell;
  isChosen: boolean;
  onChoose: () => void;
}

function MarketRow({ land, cell, isChosen, onChoose }: RowProps) {
  const state = cell.has_order ? css.ordered : cell.has_goods ? "" : css.untraded;
  return (
    <button
      type="button"
      class={`${css.marketRow} ${state} ${cell.hitch ? css.hitched : ""}`}
      aria-pressed={isChosen}
      data-market={`${land}/${cell.good}`}
      onClick={onChoose}
    >
      <span class="with-icon">
        <Icon id={cell.hitch ? "warning" : cell.good} />
        <span class={css.goodName}>{nameOf(cell.good)}</span>{" "}
        {cell.hitch && <span class="unseen">({nameOf(cell.hitch)})</span>}
      </span>
      <span>
        <span class="unseen">{t("trade-demanded-in", { land: nameOf(land) })} </span>
        {cell.demand}
      </span>
      <span>
        <span class="unseen">{t("trade-price")} </span>
        {t("trade-price-figure", { price: cell.price })}
      </span>
      <Shares cell={cell} />
      <Standing cell={cell} />
    </button>
  );
}

/** Who holds the monopoly, and how many tons or turns the player is from it. */
function Standing({ cell }: { cell: MarketCell }) {
  return (
    <span class={`line ${css.standing}`}>
      {cell.distance}
      {cell.holder >= 0 && <Emblem seat={cell.holder} size={1.15} />}
    </span>
  );
}

/** Recent demand as a bar that each seller fills, with a tick where the monopoly lies. */
export function Shares({ cell }: { cell: MarketCell }) {
  const sold = cell.shares.reduce((sum, share) => sum + share.tons, 0);
  const width = (tons: number) => `${(100 * tons) / Math.max(sold, cell.recent_demand)}%`;
  const words = cell.shares.map(({ seat, tons }) =>
    t("trade-share", { nation: bannerOf(seat).name, tons }),
  );
  return (
    <span class={css.shares} role="img" aria-label={words.join(", ") || t("trade-unsupplied")}>
      {cell.shares.map(({ seat, tons }) => (
        <span key={seat} style={{ width: width(tons), background: bannerOf(seat).colour }} />
      ))}
      {cell.tons_needed > 0 && <i style={{ left: `min(100%, ${width(cell.tons_needed)})` }} />}
    </span>
  );
}
