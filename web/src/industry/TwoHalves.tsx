import { useView } from "../api";
import { Panel } from "../ui";
import { Halves } from "../war/Halves";

export function TwoHalves() {
  const view = useView("halves");
  if (!view) return null;
  return (
    <div class="stack">
      <h2>{view.verdict}</h2>
      <div class="columns">
        {view.then.length > 0 && (
          <Panel title={`The outlook in ${view.then_date}`}>
            <Halves label="The outlook" lines={view.then} />
          </Panel>
        )}
        <Panel title="How it came out">
          <Halves label="The outcome" lines={view.now} />
        </Panel>
      </div>
    </div>
  );
}
