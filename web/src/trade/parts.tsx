import type { HitchView } from "../api/schema";
import { Button, Icon, nameOf, SettlementLink, t, visitScreen } from "../ui";
import css from "./trade.module.css";

export function openWarehouse(settlement: number): void {
  visitScreen("colony", { settlement, tab: "warehouse" });
}

export function WarehouseLink({ id, name }: { id: number; name: string }) {
  return <SettlementLink id={id} name={name} tab="warehouse" />;
}

export function Tons({ of }: { of: Record<string, number> }) {
  const entries = Object.entries(of);
  if (entries.length === 0) return <span class="muted">{t("trade-none")}</span>;
  return (
    <span class="row">
      {entries.map(([good, tons]) => (
        <span key={good} class="with-icon">
          <Icon id={good} />
          {t("trade-lot", { tons, good })}
        </span>
      ))}
    </span>
  );
}

/** What something idle lacks. With `mendable`, each leads to the place where it can be put right. */
export function Hitches({ of, mendable = false }: { of: HitchView[]; mendable?: boolean }) {
  if (of.length === 0) return null;
  return (
    <ul class={css.hitches}>
      {of.map(({ lack, text, settlement }) => (
        <li key={text}>
          <Icon id="warning" />
          <span>
            <strong class="bad">{nameOf(lack)}.</strong> {text}
          </span>
          {mendable && settlement ? (
            <Button
              label={t("trade-open")}
              small
              hint={text}
              onPress={() => openWarehouse(settlement)}
            />
          ) : null}
        </li>
      ))}
    </ul>
  );
}
