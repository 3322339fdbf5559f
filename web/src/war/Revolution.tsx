import type { AllyView, RevolutionView, WarAim } from "../api/schema";
import { Icon, Meter, Panel, Verdict } from "../ui";
import { Force, Strongholds } from "./parts";
import css from "./war.module.css";

export function Revolution({ view }: { view: RevolutionView }) {
  const army = (
    <Panel title={view.is_rebel ? "Your forces" : "All your forces, the Royal among them"}>
      <Force units={view.army} none="You have nobody under arms." />
    </Panel>
  );
  if (view.outcome) {
    return (
      <div class="stack">
        <Verdict title={view.outcome} picture={<Icon id="flag" />}>
          {view.headline}
        </Verdict>
        <div class="columns">
          {army}
          <Strongholds colonies={view.colonies} />
        </div>
      </div>
    );
  }
  const rebels = (
    <Aims
      title={view.is_rebel ? "To win, do all three" : "You lose if the rebels do all three"}
      aims={view.rebel_aims}
    />
  );
  const crown = (
    <Aims
      title={view.is_rebel ? "You lose if the Crown does either" : "To win, do either"}
      aims={view.crown_aims}
    />
  );
  return (
    <div class="columns">
      <div class="stack">
        {view.is_rebel ? rebels : crown}
        {view.is_rebel ? crown : rebels}
        {view.ally && <Ally ally={view.ally} />}
      </div>
      <div class="stack">
        <Panel title="Royal forces yet to land">
          <Force units={view.to_land} none="None." />
        </Panel>
        <Panel title="Royal troops ashore">
          <Force units={view.ashore} none="None." />
        </Panel>
        {army}
      </div>
      <Strongholds colonies={view.colonies} />
    </div>
  );
}

function Aims({ title, aims }: { title: string; aims: WarAim[] }) {
  return (
    <Panel title={title}>
      <ul class={css.aims}>
        {aims.map(({ words, standing, met }) => (
          <li class="line" key={words}>
            <Icon id={met ? "done" : "war"} size={1.6} />
            <div>
              <strong>{words}</strong> {met && <span class="badge">Holds now</span>}
              <p class="muted">{standing}.</p>
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Ally({ ally }: { ally: AllyView }) {
  return (
    <Panel title={ally.joined ? `${ally.name} fights beside you` : `${ally.name} is watching`}>
      {ally.joined ? (
        <Force units={ally.force} none="All that it promised has come ashore." />
      ) : (
        <>
          <Meter label="Bells since the declaration" value={ally.bells} max={ally.needed} />
          <p class="muted">It will send ships and troops once this many bells have rung.</p>
        </>
      )}
    </Panel>
  );
}
