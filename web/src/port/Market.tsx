import type { MarketRow, PortView } from "../api/schema";
import { ActionButton, Amount, formatNumber, Name, Panel, Trend } from "../ui";
import { dragFrom, dropFor } from "./dragging";

interface MarketProps {
  view: PortView;
  good: string | undefined;
  onPick: (good: string) => void;
  tons: number;
  onTons: (tons: number) => void;
}

export function Market({ view, good, onPick, tons, onTons }: MarketProps) {
  const amount = (
    <Amount label="Tons a trade" value={tons} max={view.hold_tons} onChange={onTons} />
  );
  return (
    <Panel title="Market" aside={amount}>
      <table class="ledger port-market" aria-label="Market" {...dropFor("sell")}>
        <thead>
          <tr>
            <th scope="col">Good</th>
            {["Port pays", "Asks", "Cost", "Trade"].map((title) => (
              <th key={title} scope="col" class="numeric">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {view.market.map((row) => (
            <Row key={row.good} row={row} picked={row.good === good} onPick={onPick} />
          ))}
        </tbody>
      </table>
    </Panel>
  );
}

function Row(props: { row: MarketRow; picked: boolean; onPick: (good: string) => void }) {
  const { good, bid, ask, trend, note, buy, lift } = props.row;
  return (
    <tr class={props.picked ? "picked" : undefined} {...dragFrom("buy", buy?.action)}>
      <td>
        <button
          type="button"
          class="port-pick"
          aria-pressed={props.picked}
          onClick={() => props.onPick(good)}
        >
          <Name id={good} icon plain />
        </button>
        {note && <span class={lift ? "badge bad" : "badge"}>{note}</span>}
      </td>
      <td class="numeric">
        <Trend change={trend} /> {bid}
      </td>
      <td class="numeric">{ask ?? "–"}</td>
      {lift ? (
        <td class="numeric" colSpan={2}>
          <ActionButton action={lift} small />
        </td>
      ) : (
        <>
          <td class="numeric muted">{buy && formatNumber(-buy.invoice.gross)}</td>
          <td class="numeric">
            {buy && (
              <ActionButton action={buy.action} small>
                Buy {buy.tons}
              </ActionButton>
            )}
          </td>
        </>
      )}
    </tr>
  );
}
