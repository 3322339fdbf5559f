import type { AllyView, RevolutionView, WarAim } from "../api/schema";
import { Icon, Meter, Panel, Panes, t, Verdict } from "../ui";
import { Force, Strongholds } from "./parts";
import css from "./war.module.css";

export function Revolution({ view }: { view: RevolutionView }) {
  const army = (
    <Panel title={view.is_rebel ? t("war-your-forces") : t("war-all-your-forces")}>
      <Force units={view.army} none={t("war-no-forces")} />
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
      title={view.is_rebel ? t("war-win-by-all") : t("war-lose-by-all")}
      aims={view.rebel_aims}
    />
  );
  const crown = (
    <Aims
      title={view.is_rebel ? t("war-lose-by-either") : t("war-win-by-either")}
      aims={view.crown_aims}
    />
  );
  const aims = (
    <div class="stack">
      {view.is_rebel ? rebels : crown}
      {view.is_rebel ? crown : rebels}
      {view.ally && <Ally ally={view.ally} />}
    </div>
  );
  const forces = (
    <div class="stack">
      <Panel title={t("war-to-land")}>
        <Force units={view.to_land} none={t("war-none")} />
      </Panel>
      <Panel title={t("war-ashore")}>
        <Force units={view.ashore} none={t("war-none")} />
      </Panel>
      {army}
    </div>
  );
  const panes = [
    { id: "aims", title: t("war-aims"), content: aims },
    { id: "forces", title: t("war-forces"), content: forces },
    { id: "colonies", title: t("war-colonies"), content: <Strongholds colonies={view.colonies} /> },
  ];
  return <Panes label={t("war-independence")} panes={panes} />;
}

function Aims({ title, aims }: { title: string; aims: WarAim[] }) {
  return (
    <Panel title={title}>
      <ul class={css.aims}>
        {aims.map(({ words, standing, met }) => (
          <li class="line" key={words}>
            <Icon id={met ? "done" : "war"} size={1.6} />
            <div>
              <strong>{words}</strong> {met && <span class="badge">{t("war-aim-met")}</span>}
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
    <Panel
      title={
        ally.joined
          ? t("war-ally-joined", { ally: ally.name })
          : t("war-ally-watching", { ally: ally.name })
      }
    >
      {ally.joined ? (
        <Force units={ally.force} none={t("war-ally-landed")} />
      ) : (
        <>
          <Meter label={t("war-ally-bells")} value={ally.bells} max={ally.needed} />
          <p class="muted">{t("war-ally-about")}</p>
        </>
      )}
    </Panel>
  );
}
