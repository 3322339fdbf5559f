import type { ComponentType } from "preact";
import { CityTab } from "../city/CityTab";
import { SettlementFaith } from "../faith/SettlementFaith";
import { CustomHouse } from "../port/CustomHouse";
import { TownTab } from "../town/TownTab";
import { WarehouseTab } from "../trade/WarehouseTab";
import { t } from "../ui";

export interface ColonyTab {
  id: string;
  title: string;
  icon: string;
  /** Offered only when the ruleset lists this system. */
  system: string;
  /** Whether an outpost has this page too. */
  inOutpost?: boolean;
  component: ComponentType<{ settlement: number }>;
}

/** The pages that systems add to the colony screen. */
export const COLONY_TABS: ColonyTab[] = [
  {
    id: "warehouse",
    title: t("colony-tab-warehouse"),
    icon: "warehouse",
    system: "warehouses",
    inOutpost: true,
    component: WarehouseTab,
  },
  {
    id: "city",
    title: t("colony-tab-city"),
    icon: "district",
    system: "cities",
    component: CityTab,
  },
  {
    id: "speciality",
    title: t("colony-tab-speciality"),
    icon: "town",
    system: "towns",
    component: TownTab,
  },
  {
    id: "faith",
    title: t("colony-tab-faith"),
    icon: "faith",
    system: "faith",
    component: SettlementFaith,
  },
  {
    id: "exports",
    title: t("colony-tab-exports"),
    icon: "custom_house",
    system: "europe",
    component: CustomHouse,
  },
];
