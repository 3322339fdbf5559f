import type { ManiaView } from "../api/schema";
import { ActionButton, Amount, isPhone, LineChart, Meter, Panel, t } from "../ui";

interface ManiaProps {
  view: ManiaView;
  contracts: number;
  onContracts: (contracts: number) => void;
}

export function Mania({ view, contracts, onContracts }: ManiaProps) {
  const { trading, order } = view;
  const price = <strong>{t("crisis-contract-price", { price: view.prices.at(-1) ?? 0 })}</strong>;
  return (
    <div class="columns">
      <Panel title={t("crisis-bulb-contracts")} aside={price}>
        <LineChart
          label={t("crisis-price-chart")}
          x={view.prices.map((_, place) => view.first_turn + place)}
          series={[{ label: t("crisis-price"), values: view.prices }]}
          height={isPhone.value ? 8 : 20}
        />
      </Panel>
      <div class="stack">
        {!isPhone.value && <Position view={view} />}
        {trading && (
          <Panel title={t("crisis-order")}>
            <div class="stack">
              <Meter
                label={t("crisis-crash-chance")}
                value={trading.crash_percent}
                max={100}
                text={t("crisis-crash-percent", { percent: trading.crash_percent })}
              />
              <p>{trading.terms}</p>
              <div class="row">
                <Amount
                  label={t("crisis-contracts")}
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
                    ? t("crisis-no-order")
                    : t(order > 0 ? "crisis-ordered-buy" : "crisis-ordered-sell", {
                        count: Math.abs(order),
                      })}
                </strong>
              </p>
            </div>
          </Panel>
        )}
        {isPhone.value && <Position view={view} />}
      </div>
    </div>
  );
}

function Position({ view }: { view: ManiaView }) {
  const gold = Math.abs(view.outlay);
  return (
    <Panel title={t("crisis-position")}>
      <p>
        {view.contracts > 0
          ? t("crisis-holding", { count: view.contracts, worth: view.worth })
          : t("crisis-holding-none")}{" "}
        {view.outlay > 0 && t("crisis-put-in", { gold })}
        {view.outlay < 0 && t("crisis-taken-out", { gold })}
      </p>
      {view.regret > 0 && (
        <p class="bad">
          {t(view.trading ? "crisis-regret-ahead" : "crisis-regret", { happiness: view.regret })}
        </p>
      )}
    </Panel>
  );
}
