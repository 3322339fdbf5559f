import type { HalfView, OutlookLine, OutlookView } from "../api/schema";
import { ActionButton, type Column, formatNumber, Icon, Meter, Panel, Table } from "../ui";
import { Force, Strongholds } from "./parts";

const figure = (own: number, other: number) =>
  own > other ? <strong>★ {formatNumber(own)}</strong> : formatNumber(own);

const COLUMNS: Column<OutlookLine>[] = [
  {
    title: "Figure",
    cell: ({ icon, label }) => (
      <span class="with-icon">
        <Icon id={icon} /> {label}
      </span>
    ),
  },
  { title: "Homeland", numeric: true, cell: (line) => figure(line.homeland, line.colonies) },
  { title: "Colonies", numeric: true, cell: (line) => figure(line.colonies, line.homeland) },
];

export function Outlook({ view }: { view: OutlookView }) {
  return (
    <div class="columns">
      <div class="stack">
        <Half half={view.homeland} />
        <Half half={view.colonies} />
      </div>
      <Panel title="Outlook for the modern age">
        <Table
          label="The two halves compared"
          columns={COLUMNS}
          rows={view.lines}
          rowKey={(line) => line.label}
        />
      </Panel>
      <div class="stack">
        <Panel title="Rebel sentiment">
          <Meter
            label="Rebels in your colonies"
            value={view.sentiment}
            max={100}
            text={`${view.sentiment}%`}
          />
          <p class="muted">
            More rebels mean a larger militia and a smaller Royal force. From {view.needed}% you may
            begin the war yourself.
          </p>
        </Panel>
        <Strongholds colonies={view.strongholds} />
      </div>
    </div>
  );
}

function Half({ half }: { half: HalfView }) {
  return (
    <Panel title={half.title} aside={<ActionButton action={half.choose} look="primary" small />}>
      <div class="stack">
        <p>{half.task}</p>
        <Force units={half.army} none="This side would have nobody under arms." />
      </div>
    </Panel>
  );
}
