import { useState } from "preact/hooks";
import type { ColonyView } from "../api/schema";
import {
  Button,
  Gauges,
  Key,
  openScreen,
  Screen,
  type ScreenProps,
  Tabs,
  t,
  useScreenView,
} from "../ui";
import { inUse } from "../ui/catalog";
import { Construction } from "./Construction";
import css from "./colony.module.css";
import { Fields } from "./Fields";
import { Harbour, Stores, useQuay } from "./Harbour";
import { JobPicker } from "./JobPicker";
import { Governor, Growth, Rename } from "./Stewardship";
import { COLONY_TABS } from "./tabs";
import { Workshops } from "./Workshops";
import { useStaffing } from "./workers";

export function ColonyScreen({ settlement = 0, tab }: ScreenProps) {
  const view = useScreenView("colony", { settlement });
  const [isRenaming, setRenaming] = useState(false);
  if (!view) return null;
  const turnTo = (other: number) => () => openScreen("colony", { settlement: other, tab });
  const town = <Town key={view.id} view={view} />;
  const pages = inUse(COLONY_TABS).filter(({ inOutpost }) => inOutpost || !view.is_outpost);
  const more = pages.map(({ component: Page, ...entry }) => ({
    ...entry,
    content: <Page key={view.id} settlement={view.id} />,
  }));
  const tabs = [
    { id: "town", title: t("colony-work"), icon: "settlement", content: town },
    ...more,
  ];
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
          <Gauges gauges={view.gauges} />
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
      {more.length ? (
        <Tabs
          label={t("colony-pages")}
          tabs={tabs}
          initial={view.is_outpost ? "warehouse" : undefined}
        />
      ) : (
        town
      )}
      {isRenaming && <Rename view={view} onClose={() => setRenaming(false)} />}
    </Screen>
  );
}

function Town({ view }: { view: ColonyView }) {
  const staffing = useStaffing(view);
  const quay = useQuay(view);
  return (
    <div class={css.town}>
      <Key name="n" act={staffing.pickNext} />
      <div class="stack">
        <Fields view={view} staffing={staffing} />
        {!view.is_outpost && <Growth growth={view.growth} />}
        {!(view.is_outpost || view.construction.buys) && <Governor view={view} />}
      </div>
      <Workshops view={view} staffing={staffing} />
      <div class="stack">
        {!view.is_outpost && <Construction settlement={view.id} view={view.construction} />}
        {staffing.picked ? (
          <JobPicker picked={staffing.picked} onDone={staffing.release} />
        ) : (
          <Harbour view={view} quay={quay} />
        )}
      </div>
      <Stores stores={view.stores} quay={quay} />
    </div>
  );
}
