import type { ComponentType } from "preact";
import { CityTab } from "../city/CityTab";
import { SettlementFaith } from "../faith/SettlementFaith";
import { CustomHouse } from "../port/CustomHouse";
import { TownTab } from "../town/TownTab";
import { WarehouseTab } from "../trade/WarehouseTab";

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
    title: "Warehouse",
    icon: "warehouse",
    system: "warehouses",
    inOutpost: true,
    component: WarehouseTab,
  },
  { id: "city", title: "City", icon: "district", system: "cities", component: CityTab },
  { id: "speciality", title: "Speciality", icon: "town", system: "towns", component: TownTab },
  { id: "faith", title: "Faith", icon: "faith", system: "faith", component: SettlementFaith },
  {
    id: "exports",
    title: "Custom house",
    icon: "custom_house",
    system: "europe",
    component: CustomHouse,
  },
];
