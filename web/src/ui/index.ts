export { listed, rich, t } from "../texts";
export { ActionButton } from "./ActionButton";
export { Actions } from "./Actions";
export { Amount } from "./Amount";
export { Button } from "./Button";
export { bannerOf, commonName, nameOf } from "./catalog";
export { Dialog } from "./Dialog";
export { hasKeyboard, isPhone, isSmall, isTouch } from "./device";
export { BreakdownLines, Figure, Trend, totalOf } from "./Figure";
export { Gauges } from "./Gauges";
export { Group, useGroup } from "./Group";
export { Emblem, Icon } from "./Icon";
export { Key, onEnter, useKey } from "./keys";
export { LanguagePicker } from "./LanguagePicker";
export { LineChart } from "./LineChart";
export { MapLink, SettlementLink } from "./Links";
export { Meter } from "./Meter";
export { Name } from "./Name";
export {
  closeScreen,
  openScreen,
  type ScreenProps,
  showOnMap,
  turnScreen,
  useScreenView,
  visitScreen,
} from "./navigation";
export { formatNumber, formatSigned } from "./numbers";
export { Empty, Panel, Screen, Verdict } from "./Screen";
export { Select } from "./Select";
export { Jump, KeyCap, keyAt } from "./shortcuts";
export { type Column, numeric, Table } from "./Table";
export { Panes, type Tab, Tabs } from "./Tabs";
export { Tick } from "./Tick";
export { useTip } from "./Tip";
export { toggled } from "./toggled";
