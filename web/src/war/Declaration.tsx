import { useState } from "preact/hooks";
import type { DeclarationView } from "../api/schema";
import { ActionButton, Button, Dialog, Icon, Meter, Panel, Panes, t } from "../ui";
import { Force, Strongholds } from "./parts";

export function Declaration({ view }: { view: DeclarationView }) {
  const [isAsking, ask] = useState(false);
  const colonies = (
    <div class="stack">
      <Panel title={t("war-sentiment")}>
        <div class="stack">
          <Meter
            label={t("war-rebels-among-colonists")}
            value={view.sentiment}
            max={100}
            text={t("war-sentiment-needed", { percent: view.sentiment, needed: view.needed })}
          />
          <p class="muted">{t("war-bells-about")}</p>
          <div>
            <Button
              label={t("war-declare")}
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
  );
  const forces = (
    <div class="stack">
      <Panel title={t("war-royal-force")}>
        <Force units={view.royal_force} none={t("war-no-royal-force")} />
        <p class="muted">{t("war-royal-force-grows")}</p>
      </Panel>
      <Panel title={t("war-your-forces")}>
        <Force units={view.army} none={t("war-no-forces")} />
      </Panel>
    </div>
  );
  const panes = [
    { id: "colonies", title: t("war-colonies"), content: colonies },
    { id: "forces", title: t("war-forces"), content: forces },
  ];
  return (
    <>
      <Panes label={t("war-independence")} panes={panes} />
      {isAsking && <LastWord view={view} onClose={() => ask(false)} />}
    </>
  );
}

function LastWord({ view, onClose }: { view: DeclarationView; onClose: () => void }) {
  return (
    <Dialog
      title={t("war-last-word")}
      icon="flag"
      closeLabel={t("war-not-yet")}
      onClose={onClose}
      buttons={<ActionButton action={view.declare} look="primary" />}
    >
      <div class="stack">
        <h3>{t("war-forfeits")}</h3>
        {view.forfeits.length === 0 && <p>{t("war-no-forfeits")}</p>}
        <ul>
          {view.forfeits.map(({ type, words }, place) => (
            <li key={place}>
              <Icon id={type} /> {words}
            </li>
          ))}
        </ul>
        <h3>{t("war-consequences")}</h3>
        <ul class="points">
          {view.consequences.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}
