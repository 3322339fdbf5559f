import { useView } from "../api";
import type { RelicCard } from "../api/schema";
import { Actions, Emblem, Empty, Icon, Panel, Table, t } from "../ui";

export function Relics() {
  const view = useView("relics");
  if (!view) return null;
  return (
    <div class="columns">
      <Panel title={t("faith-own-relics")} aside={t("faith-unclaimed", { count: view.unclaimed })}>
        <p class="muted">{t("faith-relics-about", { powers: view.every_power })}</p>
        {view.own.length === 0 && <Empty>{t("faith-no-relics")}</Empty>}
        <div class="stack">
          {view.own.map((relic) => (
            <OwnRelic key={relic.id} relic={relic} />
          ))}
        </div>
      </Panel>
      <Panel title={t("faith-other-hands")}>
        <Table
          label={t("faith-foreign-relics")}
          columns={[
            { title: t("faith-relic"), cell: (relic) => relic.name },
            { title: t("faith-holder"), cell: (relic) => <Emblem seat={relic.seat} named /> },
            { title: t("faith-gives"), cell: (relic) => relic.about },
          ]}
          rows={view.foreign}
          rowKey={(relic) => relic.id}
          empty={t("faith-no-foreign-relics")}
        />
      </Panel>
    </div>
  );
}

function OwnRelic({ relic }: { relic: RelicCard }) {
  const { homes = [], gifts = [] } = relic;
  return (
    <div class="card stack">
      <h3>
        <Icon id="relic" /> {relic.name}
      </h3>
      <div>
        {relic.about} <em>{relic.where}</em>
      </div>
      {!relic.slotted && homes.length === 0 && <div class="bad">{t("faith-relic-homeless")}</div>}
      {homes.length + gifts.length > 0 && <Actions of={[...homes, ...gifts]} />}
    </div>
  );
}
