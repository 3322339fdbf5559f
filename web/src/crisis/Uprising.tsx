import type { AgitationRow, UprisingView } from "../api/schema";
import {
  ActionButton,
  type Column,
  Emblem,
  Figure,
  Meter,
  Panel,
  plural,
  SettlementLink,
  Table,
  totalOf,
} from "../ui";

export function Uprising({ view }: { view: UprisingView }) {
  return (
    <div class="columns">
      <div class="stack">
        <Agitation view={view} />
        <DarkAge view={view} />
      </div>
      <Panel title="Concessions">
        <div class="stack">
          {view.stages.map((stage, place) => (
            <div key={stage.date}>
              <h3>
                Stage {place + 1}, {stage.date}
              </h3>
              <ul>
                {stage.concessions.map(({ name, about, adopted }) => (
                  <li key={name} class={adopted ? undefined : "muted"}>
                    <strong>{name}.</strong> {about} {adopted && <span class="badge">Adopted</span>}
                  </li>
                ))}
              </ul>
            </div>
          ))}
        </div>
      </Panel>
    </div>
  );
}

function Agitation({ view }: { view: UprisingView }) {
  const columns: Column<AgitationRow>[] = [
    {
      title: "Settlement",
      sortBy: (row) => row.name,
      cell: ({ name, settlement }) => <SettlementLink id={settlement} name={name} />,
    },
    {
      title: "Agitation",
      sortBy: (row) => -row.agitation,
      cell: ({ agitation, gain }) => (
        <Meter label="Agitation" value={agitation} max={view.boiling_point} gain={totalOf(gain)} />
      ),
    },
    {
      title: "A turn",
      numeric: true,
      cell: (row) => <Figure of={row.gain} label="Agitation a turn" signed />,
    },
    {
      title: "At this rate",
      cell: ({ turns }) =>
        turns ? <span class="bad">Goes over in {plural(turns, "turn")}</span> : "Stays loyal",
    },
  ];
  return (
    <Panel title="Agitation">
      <Table
        label="Agitation"
        columns={columns}
        rows={view.settlements}
        rowKey={(row) => row.settlement}
        empty="The agitation has died down."
      />
      <p class="muted">
        Happiness and soldiers in the settlement slow it; specialists and taxes feed it.
      </p>
    </Panel>
  );
}

function DarkAge({ view }: { view: UprisingView }) {
  const choice = view.dark_age ? (
    <ActionButton action={view.dark_age} small />
  ) : (
    <span class="badge">Chosen</span>
  );
  return (
    <Panel title="The revanchist dark age" aside={choice}>
      <p>
        {view.dark_age && "Open to you if the revolution leaves you one settlement. "}
        {view.dark_age_terms}
      </p>
      {view.lost.length > 0 && (
        <p class="row">
          Lost: {view.lost.join(", ")}. Held by
          {view.usurpers.map((seat) => (
            <Emblem key={seat} seat={seat} named />
          ))}
        </p>
      )}
    </Panel>
  );
}
