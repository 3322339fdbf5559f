import type { HalfView, OutlookView } from "../api/schema";
import { ActionButton, Meter, Panel, Panes, rich, t } from "../ui";
import { Halves } from "./Halves";
import { Force, Strongholds } from "./parts";

export function Outlook({ view }: { view: OutlookView }) {
  const sides = (
    <div class="stack">
      <Half half={view.homeland} />
      <Half half={view.colonies} />
    </div>
  );
  const comparison = (
    <Panel title={t("war-outlook")}>
      <p>
        {rich("war-favourite", { half: <strong>{view.favourite}</strong> })} {view.reasoning}{" "}
        {t("war-surveys")}
      </p>
      <Halves label={t("war-halves")} lines={view.lines} />
    </Panel>
  );
  const colonies = (
    <div class="stack">
      <Panel title={t("war-sentiment")}>
        <Meter
          label={t("war-rebels-in-colonies")}
          value={view.sentiment}
          max={100}
          text={`${view.sentiment}%`}
        />
        <p class="muted">{t("war-rebels-about", { needed: view.needed })}</p>
      </Panel>
      <Strongholds colonies={view.strongholds} />
    </div>
  );
  const panes = [
    { id: "sides", title: t("war-sides"), content: sides },
    { id: "comparison", title: t("war-comparison"), content: comparison },
    { id: "colonies", title: t("war-colonies"), content: colonies },
  ];
  return <Panes label={t("war-colonial")} panes={panes} />;
}

function Half({ half }: { half: HalfView }) {
  return (
    <Panel title={half.title} aside={<ActionButton action={half.choose} look="primary" small />}>
      <div class="stack">
        <p>{half.task}</p>
        <Force units={half.army} none={t("war-half-unarmed")} />
      </div>
    </Panel>
  );
}
