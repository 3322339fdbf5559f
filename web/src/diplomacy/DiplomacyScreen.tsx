import { useView } from "../api";
import type { RivalsView } from "../api/schema";
import { Income } from "../faith/Creed";
import { playerOf, withPlayer } from "../friends/table";
import { ActionButton, bannerOf, Emblem, Empty, Figure, Panel, Screen, Tabs, t } from "../ui";
import { systems } from "../ui/catalog";
import { CityStates } from "./CityStates";
import { RivalPage } from "./RivalPage";
import { Standing } from "./Standing";

/** The other players: side by side, or a page each where there are endeavours to weigh. */
export function DiplomacyScreen() {
  const view = useView("rivals");
  if (!view) return null;
  if (systems.value.includes("diplomacy")) return <Embassies treaties={view} />;
  return (
    <Screen title={t("diplomacy-title")} icon="diplomacy" subtitle={t("diplomacy-subtitle")}>
      <div class="columns">
        {view.rivals.map((rival) => (
          <Panel
            key={rival.seat}
            title={withPlayer(rival.name, rival.seat)}
            aside={<Emblem seat={rival.seat} />}
          >
            <Standing rival={rival} own={view.own} />
          </Panel>
        ))}
      </div>
    </Screen>
  );
}

function Embassies({ treaties }: { treaties: RivalsView }) {
  const view = useView("diplomacy");
  if (!view) return null;
  const pages = view.rivals.map((rival) => {
    const nation = [bannerOf(rival.seat).name, playerOf(rival.seat)].filter(Boolean).join(" · ");
    const treaty = treaties.rivals.find(({ seat }) => seat === rival.seat);
    return {
      id: `seat-${rival.seat}`,
      title: rival.at_war ? t("diplomacy-at-war", { nation }) : nation,
      icon: bannerOf(rival.seat).emblem,
      content: (
        <RivalPage rival={rival} view={view}>
          {treaty && <Standing rival={treaty} own={treaties.own} />}
        </RivalPage>
      ),
    };
  });
  if (view.city_states.length > 0) {
    const content = <CityStates view={view} />;
    pages.push({
      id: "city-states",
      title: t("diplomacy-city-states"),
      icon: "settlement",
      content,
    });
  }
  const figures = (
    <>
      <Income of={view.income} label={(kind) => t("diplomacy-income", { kind })} />
      <Figure icon="influence" of={view.influence} />
      <ActionButton action={view.lobby} small />
    </>
  );
  return (
    <Screen title={t("diplomacy-title")} icon="diplomacy" aside={figures}>
      {pages.length === 0 && <Empty>{t("diplomacy-nobody-met")}</Empty>}
      <Tabs label={t("diplomacy-nations")} tabs={pages} />
    </Screen>
  );
}
