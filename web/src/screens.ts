import type { ComponentType } from "preact";
import { AdvancesScreen } from "./advances/AdvancesScreen";
import { ColonyScreen } from "./colony/ColonyScreen";
import { SettlementsScreen } from "./colony/SettlementsScreen";
import { CongressScreen } from "./congress/CongressScreen";
import { CrisisScreen } from "./crisis/CrisisScreen";
import { DiplomacyScreen } from "./diplomacy/DiplomacyScreen";
import { EncyclopediaScreen } from "./encyclopedia/EncyclopediaScreen";
import { FaithScreen } from "./faith/FaithScreen";
import { FriendsScreen } from "./friends/FriendsScreen";
import { IndustryScreen } from "./industry/IndustryScreen";
import { PeoplesScreen } from "./peoples/PeoplesScreen";
import { PortScreen } from "./port/PortScreen";
import { SavesScreen } from "./start/SavesScreen";
import { t } from "./texts";
import { TradeScreen } from "./trade/TradeScreen";
import type { ScreenProps } from "./ui";
import { UnrestScreen } from "./unrest/UnrestScreen";
import { EpilogueScreen } from "./victory/EpilogueScreen";
import { VictoryScreen } from "./victory/VictoryScreen";
import { IndependenceScreen } from "./war/IndependenceScreen";

export interface ScreenEntry {
  /** Its name in the address. News of this topic leads here when it has no place on the map. */
  id: string;
  title: string;
  component: ComponentType<ScreenProps>;
  /** With an icon, the screen has a button in the toolbar. */
  icon?: string;
  key?: string;
  /** Offered only when the ruleset lists this system. A game with friends adds "friends". */
  system?: string;
}

/** Every screen of a game, in toolbar order. */
export const SCREENS: ScreenEntry[] = [
  {
    id: "trade",
    title: t("shell-screen-trade"),
    icon: "trade",
    key: "Shift+t",
    system: "demand",
    component: TradeScreen,
  },
  {
    id: "industry",
    title: t("shell-screen-industry"),
    icon: "industry",
    key: "Shift+y",
    system: "modern",
    component: IndustryScreen,
  },
  { id: "colony", title: t("shell-screen-colony"), component: ColonyScreen },
  { id: "saves", title: t("shell-screen-saves"), component: SavesScreen },
  {
    id: "settlements",
    title: t("shell-screen-settlements"),
    icon: "settlement",
    key: "Shift+s",
    component: SettlementsScreen,
  },
  {
    id: "port",
    title: t("shell-screen-port"),
    icon: "port",
    key: "Shift+p",
    system: "europe",
    component: PortScreen,
  },
  {
    id: "independence",
    title: t("shell-screen-independence"),
    icon: "flag",
    key: "Shift+i",
    system: "independence",
    component: IndependenceScreen,
  },
  {
    id: "advances",
    title: t("shell-screen-advances"),
    icon: "advances",
    key: "Shift+a",
    system: "advances",
    component: AdvancesScreen,
  },
  {
    id: "faith",
    title: t("shell-screen-faith"),
    icon: "faith",
    key: "Shift+f",
    system: "faith",
    component: FaithScreen,
  },
  {
    id: "diplomacy",
    title: t("shell-screen-diplomacy"),
    icon: "diplomacy",
    key: "Shift+d",
    system: "war",
    component: DiplomacyScreen,
  },
  {
    id: "crisis",
    title: t("shell-screen-crisis"),
    icon: "crisis",
    key: "Shift+x",
    system: "crises",
    component: CrisisScreen,
  },
  {
    id: "victory",
    title: t("shell-screen-victory"),
    icon: "victory",
    key: "Shift+v",
    component: VictoryScreen,
  },
  { id: "epilogue", title: t("shell-screen-epilogue"), component: EpilogueScreen },
  {
    id: "congress",
    title: t("shell-screen-congress"),
    icon: "congress",
    key: "Shift+c",
    system: "congress",
    component: CongressScreen,
  },
  {
    id: "peoples",
    title: t("shell-screen-peoples"),
    icon: "village",
    key: "Shift+n",
    system: "peoples",
    component: PeoplesScreen,
  },
  {
    id: "unrest",
    title: t("shell-screen-unrest"),
    icon: "revolt",
    key: "Shift+u",
    system: "unrest",
    component: UnrestScreen,
  },
  {
    id: "friends",
    title: t("shell-screen-friends"),
    icon: "friends",
    key: "Shift+g",
    system: "friends",
    component: FriendsScreen,
  },
  {
    id: "encyclopedia",
    title: t("shell-screen-encyclopedia"),
    icon: "encyclopedia",
    key: "Shift+e",
    component: EncyclopediaScreen,
  },
];
