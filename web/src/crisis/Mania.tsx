import type { ManiaView } from "../api/schema";
import { ActionButton, Amount, formatNumber, LineChart, Meter, Panel, plural } from "../ui";

interface ManiaProps {
  view: ManiaView;
  contracts: number;
  onContracts: (contracts: number) => void;
}

export function Mania({ view, contracts, onContracts }: ManiaProps) {
  const { trading, order } = view;
  const price = <strong>{formatNumber(view.prices.at(-1) ?? 0)} gold a contract</strong>;
  return (
    <div class="columns">
      <Panel title="Bulb contracts" aside={price}>
        <LineChart
          label="The price of a bulb contract, turn by turn"
          x={view.prices.map((_, place) => view.first_turn + place)}
          series={[{ label: "Price", values: view.prices }]}
          height={20}
        />
      </Panel>
      <div class="stack">
        <Position view={view} />
        {trading && (
          <Panel title="This turn's order">
            <div class="stack">
              <Meter
                label="Chance of a crash"
                value={trading.crash_percent}
                max={100}
                text={`${trading.crash_percent}% chance of a crash this turn`}
              />
              <p>{trading.terms}</p>
              <div class="row">
                <Amount
                  label="Contracts"
                  value={contracts}
                  max={trading.most}
                  onChange={onContracts}
                />
                {trading.actions.map((action) => (
                  <ActionButton key={action.label} action={action} />
                ))}
              </div>
              <p role="status">
                <strong>
                  {order === 0
                    ? "No order is placed."
                    : `Ordered: ${order > 0 ? "buy" : "sell"} ${Math.abs(order)}.`}
                </strong>
              </p>
            </div>
          </Panel>
        )}
      </div>
    </div>
  );
}

function Position({ view }: { view: ManiaView }) {
  const gold = formatNumber(Math.abs(view.outlay));
  return (
    <Panel title="Your position">
      <p>
        {view.contracts > 0
          ? `You hold ${plural(view.contracts, "contract")}, worth ${formatNumber(view.worth)} gold. `
          : "You hold no contracts. "}
        {view.outlay > 0 && `You have put in ${gold} gold more than you have taken out.`}
        {view.outlay < 0 && `You have taken out ${gold} gold more than you put in.`}
      </p>
      {view.regret > 0 && (
        <p class="bad">
          {view.trading ? "A crash now would cost" : "The crash cost"} each homeland city{" "}
          {view.regret} happiness for the length of the slump.
        </p>
      )}
    </Panel>
  );
}
