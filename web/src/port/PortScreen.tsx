import { useState } from "preact/hooks";
import {
  ActionButton,
  Button,
  Dialog,
  Figure,
  isPhone,
  Screen,
  type ScreenProps,
  Tabs,
  t,
  turnScreen,
  useScreenView,
  visitScreen,
} from "../ui";
import { Crown } from "./Crown";
import { Harbour } from "./Harbour";
import { Hiring } from "./Hiring";
import { Market } from "./Market";
import { Prices } from "./Prices";
import css from "./port.module.css";
import { Routes } from "./Routes";

export function PortScreen({ unit = 0 }: ScreenProps) {
  const [tons, setTons] = useState<number>();
  const [picked, pickGood] = useState<string>();
  const [isReading, setReading] = useState(false);
  const view = useScreenView("port", tons ? { unit, tons } : { unit });
  if (!view) return null;
  const dearest = view.market.toSorted((a, b) => b.bid - a.bid)[0];
  const best = view.sales.toSorted((a, b) => b.invoice.net - a.invoice.net)[0];
  const good = picked ?? best?.good ?? dearest?.good;
  const aboard = good ? view.ships.find((ship) => ship.id === view.chosen)?.cargo[good] : undefined;
  const pick = (id: string) => {
    pickGood(id);
    setReading(isPhone.value);
  };
  const market = (
    <Market view={view} good={good} onPick={pick} tons={tons ?? view.hold_tons} onTons={setTons} />
  );
  const harbour = <Harbour view={view} onChoose={(unit) => turnScreen({ unit })} onPick={pick} />;
  const prices = good && <Prices good={good} aboard={aboard} />;
  const whole = (
    <div class={css.trade}>
      {market}
      {harbour}
      {prices}
    </div>
  );
  const trade = isPhone.value
    ? [
        { id: "trade", title: t("port-harbour"), icon: "port", content: harbour },
        { id: "market", title: t("port-market"), icon: "trade_goods", content: market },
      ]
    : [{ id: "trade", title: t("port-trade"), icon: "trade_goods", content: whole }];
  const business = [
    { id: "hiring", title: t("port-hiring"), icon: "colonist", content: <Hiring /> },
    { id: "crown", title: t("port-crown"), icon: "crown", content: <Crown /> },
  ];
  const tabs = [
    ...trade,
    ...(view.closed ? [] : business),
    { id: "routes", title: t("port-routes"), icon: "wagon_train", content: <Routes /> },
  ];
  const purse = (
    <>
      {view.tax_keys.map((action) => (
        <ActionButton key={action.label} action={action} small />
      ))}
      {view.deals_in_bulbs && (
        <Button label={t("port-bulbs")} icon="tulip" onPress={() => visitScreen("crisis")} />
      )}
      <Figure icon="gold" of={view.gold} label={t("port-gold")} />
      <span>{t("port-tax-is", { percent: view.tax })}</span>
    </>
  );
  return (
    <Screen title={view.name} icon="port" subtitle={view.closed} aside={purse}>
      <Tabs label={t("port-business")} tabs={tabs} />
      {isReading && isPhone.value && (
        <Dialog title={t("port-prices")} icon={good} wide onClose={() => setReading(false)}>
          {prices}
        </Dialog>
      )}
    </Screen>
  );
}
