import type { ComponentType } from "preact";
import { AdvancesScreen } from "./advances/AdvancesScreen";
import { CongressScreen } from "./congress/CongressScreen";
import { DiplomacyScreen } from "./diplomacy/DiplomacyScreen";
import { FaithScreen } from "./faith/FaithScreen";
import { PeoplesScreen } from "./peoples/PeoplesScreen";
import { CrisisScreen } from "./crisis/CrisisScreen";
import { PortScreen } from "./port/PortScreen";
import type { ScreenProps } from "./ui";
import { EpilogueScreen } from "./victory/EpilogueScreen";
import { VictoryScreen } from "./victory/VictoryScreen";
import { IndependenceScreen } from "./war/IndependenceScreen";
import { RivalsScreen } from "./war/RivalsScreen";
import { ScoreScreen } from "./war/ScoreScreen";

export interface ScreenEntry {
  id: string;
  title: string;
  component: ComponentType<ScreenProps>;
  /** With an icon, the screen has a button in the toolbar. */
  icon?: string;
  key?: string;
  /** Offered only when the ruleset lists this system. */
  system?: string;
}

/** Every screen of a game, in toolbar order. */
export const SCREENS: ScreenEntry[] = [
  { id: "port", title: "Port", icon: "port", key: "Shift+p", system: "europe", component: PortScreen },
  {
    id: "rivals",
    title: "Rival powers",
    icon: "peace",
    key: "Shift+r",
    system: "war",
    component: RivalsScreen,
  },
  {
    id: "independence",
    title: "Independence",
    icon: "flag",
    key: "Shift+i",
    system: "independence",
    component: IndependenceScreen,
  },
  { id: "score", title: "Score", system: "independence", component: ScoreScreen },
  {
    id: "advances",
    title: "Advances",
    icon: "advances",
    key: "Shift+a",
    system: "advances",
    component: AdvancesScreen,
  },
  {
    id: "faith",
    title: "Faith",
    icon: "faith",
    key: "Shift+f",
    system: "faith",
    component: FaithScreen,
  },
  {
    id: "diplomacy",
    title: "Diplomacy",
    icon: "diplomacy",
    key: "Shift+d",
    system: "diplomacy",
    component: DiplomacyScreen,
  },
  { id: "crisis", title: "Crisis", icon: "crisis", key: "Shift+x", system: "crises", component: CrisisScreen },
  { id: "victory", title: "Victory", icon: "victory", key: "Shift+v", component: VictoryScreen },
  { id: "epilogue", title: "Epilogue", component: EpilogueScreen },
  {
    id: "congress",
    title: "Congress",
    icon: "congress",
    key: "Shift+c",
    system: "congress",
    component: CongressScreen,
  },
  {
    id: "peoples",
    title: "Native nations",
    icon: "village",
    key: "Shift+n",
    system: "peoples",
    component: PeoplesScreen,
  },
];
