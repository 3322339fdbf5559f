import { useState } from "preact/hooks";
import type { DeclarationView } from "../api/schema";
import { ActionButton, Button, Dialog, Icon, Meter, Panel } from "../ui";
import { Force, Strongholds } from "./parts";

export function Declaration({ view }: { view: DeclarationView }) {
  const [isAsking, ask] = useState(false);
  return (
    <div class="columns">
      <div class="stack">
        <Panel title="Rebel sentiment">
          <div class="stack">
            <Meter
              label="Rebels among your colonists"
              value={view.sentiment}
              max={100}
              text={`${view.sentiment}% (${view.needed}% needed)`}
            />
            <p class="muted">
              Liberty bells win colonists over. Statesmen ring them in the town hall, and a press or
              a newspaper carries them further.
            </p>
            <div>
              <Button
                label="Declare independence…"
                icon="flag"
                look="primary"
                refusal={view.declare.refusal}
                onPress={() => ask(true)}
              />
            </div>
          </div>
        </Panel>
        <Strongholds colonies={view.colonies} />
      </div>
      <div class="stack">
        <Panel title="The Royal Expeditionary Force">
          <Force units={view.royal_force} none="The Crown has no troops." />
          <p class="muted">It grows with every tax that you pay, until you declare.</p>
        </Panel>
        <Panel title="Your forces">
          <Force units={view.army} none="You have nobody under arms." />
        </Panel>
      </div>
      {isAsking && <LastWord view={view} onClose={() => ask(false)} />}
    </div>
  );
}

function LastWord({ view, onClose }: { view: DeclarationView; onClose: () => void }) {
  return (
    <Dialog
      title="A declaration cannot be taken back"
      icon="flag"
      closeLabel="Not yet"
      onClose={onClose}
      buttons={<ActionButton action={view.declare} look="primary" />}
    >
      <div class="stack">
        <h3>The Crown will seize</h3>
        {view.forfeits.length === 0 && <p>Nothing: you have no unit in port or on the crossing.</p>}
        <ul>
          {view.forfeits.map(({ type, words }, place) => (
            <li key={place}>
              <Icon id={type} /> {words}
            </li>
          ))}
        </ul>
        <h3>And from then on</h3>
        <ul class="points">
          {view.consequences.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
