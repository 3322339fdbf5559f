import { Screen, Tabs, useScreenView } from "../ui";
import { Beliefs } from "./Beliefs";
import { Creed, Income } from "./Creed";
import { Powers, Towns } from "./Places";
import { Relics } from "./Relics";
import { Religions } from "./Religions";

export function FaithScreen() {
  const view = useScreenView("faith");
  if (!view) return null;
  const tabs = [
    { id: "religions", title: "Religions", icon: "faith", content: <Religions view={view} /> },
    { id: "beliefs", title: "Beliefs", icon: "scroll", content: <Beliefs /> },
    { id: "towns", title: "Settlements", icon: "settlement", content: <Towns /> },
    { id: "powers", title: "Independent powers", icon: "village", content: <Powers /> },
    { id: "relics", title: "Relics", icon: "relic", content: <Relics /> },
  ];
  const onlyBeliefsWait = view.belief_due && view.own && view.affinities_due.length === 0;
  return (
    <Screen
      title="Faith"
      icon="faith"
      subtitle={view.own && <Creed of={view.own.creed} />}
      aside={<Income of={view.income} from="faith" />}
    >
      <Tabs label="Faith" tabs={tabs} initial={onlyBeliefsWait ? "beliefs" : undefined} />
    </Screen>
  );
}
