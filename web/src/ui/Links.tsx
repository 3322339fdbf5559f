import type { ComponentChildren } from "preact";
import { t } from "../texts";
import { showOnMap, visitScreen } from "./navigation";

export function MapLink({ tile, children }: { tile: number; children: ComponentChildren }) {
  const show = () => showOnMap(tile);
  return (
    <button type="button" class="link" title={t("ui-show-on-map")} onClick={show}>
      {children}
    </button>
  );
}

export function SettlementLink({ id, name, tab }: { id: number; name: string; tab?: string }) {
  const visit = () => visitScreen("colony", { settlement: id, tab });
  return (
    <button type="button" class="link" onClick={visit}>
      {name}
    </button>
  );
}
