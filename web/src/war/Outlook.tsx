import type { HalfView, OutlookView } from "../api/schema";
import { ActionButton, Meter, Panel } from "../ui";
import { Halves } from "./Halves";
import { Force, Strongholds } from "./parts";

export function Outlook({ view }: { view: OutlookView }) {
  return (
    <div class="columns">
      <div class="stack">
        <Half half={view.homeland} />
        <Half half={view.colonies} />
      </div>
      <Panel title="Outlook for the modern age">
        <p>
          Likely to make more industry for each citizen: the <strong>{view.favourite}</strong>.{" "}
          {view.reasoning} Surveys from mountains narrow the ranges.
        </p>
        <Halves label="The two halves compared" lines={view.lines} />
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
