import { useView } from "../api";
import type { RelicCard } from "../api/schema";
import { Actions, Emblem, Empty, Icon, Panel, Table } from "../ui";

export function Relics() {
  const view = useView("relics");
  if (!view) return null;
  return (
    <div class="columns">
      <Panel title="In your care" aside={`${view.unclaimed} still to be earned`}>
        <p class="muted">
          A founder earns one for converting a foreign capital, and one for every {view.every_power}{" "}
          independent powers.
        </p>
        {view.own.length === 0 && <Empty>You have no relic.</Empty>}
        <div class="stack">
          {view.own.map((relic) => (
            <OwnRelic key={relic.id} relic={relic} />
          ))}
        </div>
      </Panel>
      <Panel title="In other hands">
        <Table
          label="Relics in other hands"
          columns={[
            { title: "Relic", cell: (relic) => relic.name },
            { title: "Holder", cell: (relic) => <Emblem seat={relic.seat} named /> },
            { title: "Gives", cell: (relic) => relic.about },
          ]}
          rows={view.foreign}
          rowKey={(relic) => relic.id}
          empty="Nobody else has one."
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
      {!relic.slotted && homes.length === 0 && (
        <div class="bad">
          It needs a building that gives culture, influence or gold, or a commander.
        </div>
      )}
      {homes.length + gifts.length > 0 && <Actions of={[...homes, ...gifts]} />}
    </div>
  );
}
