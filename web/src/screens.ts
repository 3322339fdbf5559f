import type { ComponentType } from "preact";
import type { ScreenProps } from "./ui";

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
export const SCREENS: ScreenEntry[] = [];
