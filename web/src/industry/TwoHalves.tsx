import { useView } from "../api";
import { Panel, t } from "../ui";
import { Halves } from "../war/Halves";

export function TwoHalves() {
  const view = useView("halves");
  if (!view) return null;
  return (
    <div class="stack">
      <h2>{view.verdict}</h2>
      <div class="columns">
        {view.then.length > 0 && (
          <Panel title={t("industry-outlook-in", { date: view.then_date })}>
            <Halves label={t("industry-outlook")} lines={view.then} />
          </Panel>
        )}
        <Panel title={t("industry-came-out")}>
          <Halves label={t("industry-outcome")} lines={view.now} />
        </Panel>
      </div>
    </div>
  );
}
