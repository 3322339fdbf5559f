import { isPhone, Screen, Tabs, t, useScreenView } from "../ui";
import { Beliefs } from "./Beliefs";
import { Creed, Income } from "./Creed";
import { Powers, Towns } from "./Places";
import { Relics } from "./Relics";
import { Religions } from "./Religions";

export function FaithScreen() {
  const view = useScreenView("faith");
  if (!view) return null;
  const tabs = [
    {
      id: "religions",
      title: t("faith-religions"),
      icon: "faith",
      content: <Religions view={view} />,
    },
    { id: "beliefs", title: t("faith-beliefs"), icon: "scroll", content: <Beliefs /> },
    { id: "towns", title: t("faith-settlements"), icon: "settlement", content: <Towns /> },
    { id: "powers", title: t("faith-independent-powers"), icon: "village", content: <Powers /> },
    { id: "relics", title: t("faith-relics"), icon: "relic", content: <Relics /> },
  ];
  const onlyBeliefsWait = view.belief_due && view.own && view.affinities_due.length === 0;
  const creed = view.own && <Creed of={view.own.creed} />;
  const income = <Income of={view.income} label={(kind) => t("faith-income", { kind })} />;
  return (
    <Screen
      title={t("faith-title")}
      icon="faith"
      subtitle={
        isPhone.value ? (
          <div class="row">
            {creed}
            {income}
          </div>
        ) : (
          creed
        )
      }
      aside={!isPhone.value && income}
    >
      <Tabs
        label={t("faith-title")}
        tabs={tabs}
        initial={onlyBeliefsWait ? "beliefs" : undefined}
      />
    </Screen>
  );
}
