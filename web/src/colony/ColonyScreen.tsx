import { useState } from "preact/hooks";
import type { ColonyView } from "../api/schema";
import {
  Button,
  Gauges,
  openScreen,
  Screen,
  type ScreenProps,
  Tabs,
  t,
  useScreenView,
} from "../ui";
import { inUse } from "../ui/catalog";
import css from "./colony.module.css";
import { Rename } from "./Stewardship";
import { useTown } from "./Town";
import { COLONY_TABS } from "./tabs";

export function ColonyScreen({ settlement = 0, tab }: ScreenProps) {
  const view = useScreenView("colony", { settlement });
  return view ? <Colony view={view} tab={tab} /> : null;
}

function Colony({ view, tab }: { view: ColonyView; tab?: string }) {
  const [isRenaming, setRenaming] = useState(false);
  const turnTo = (other: number) => () => openScreen("colony", { settlement: other, tab });

  const pages = inUse(COLONY_TABS).filter(({ inOutpost }) => inOutpost || !view.is_outpost);
  const more = pages.map(({ component: Page, ...entry }) => ({
    ...entry,
    content: <Page key={view.id} settlement={view.id} />,
  }));
  const town = useTown(view);
  const tabs = [...town.tabs, ...more];
  return (
    <Screen
      title={view.name}
      icon={view.is_outpost ? "outpost" : "settlement"}
      subtitle={
        view.is_outpost
          ? t("colony-an-outpost")
          : t(view.construction.buys ? "colony-town-of" : "colony-population", {
              count: view.population,
            })
      }
      aside={
        <>
          <Gauges gauges={view.gauges} class={css.gauges} />
          <span class={css.turner}>
            <Button
              label={t("colony-rename")}
              icon="advances"
              look="icon"
              onPress={() => setRenaming(true)}
            />
            {view.next !== view.id && (
              <>
                <Button
                  label={t("colony-previous")}
                  look="icon"
                  shortcut="["
                  onPress={turnTo(view.previous)}
                >
                  ‹
                </Button>
                <Button
                  label={t("colony-next")}
                  look="icon"
                  shortcut="]"
                  onPress={turnTo(view.next)}
                >
                  ›
                </Button>
              </>
            )}
          </span>
        </>
      }
    >
      {tabs.length > 1 ? (
        <Tabs
          label={t("colony-pages")}
          tabs={tabs}
          initial={view.is_outpost ? "warehouse" : undefined}
        />
      ) : (
        tabs[0]?.content
      )}
      {town.dialogs}
      {isRenaming && <Rename view={view} onClose={() => setRenaming(false)} />}
    </Screen>
  );
}
