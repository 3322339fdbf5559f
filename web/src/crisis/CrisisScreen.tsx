import { useState } from "preact/hooks";
import { Panel, Screen, useScreenView } from "../ui";
import { Mania } from "./Mania";
import { Uprising } from "./Uprising";

export function CrisisScreen() {
  const [contracts, setContracts] = useState(5);
  const view = useScreenView("crisis", { contracts });
  if (!view) return null;
  const begun = (view.uprising || view.mania) && view.crises[0];
  return (
    <Screen
      title={begun ? begun.name : "The end of the age"}
      icon={view.mania ? "tulip" : "crisis"}
      subtitle={view.state}
    >
      <div class="stack">
        {begun ? (
          <p class="prose">{begun.about}</p>
        ) : (
          <>
            <p class="prose">
              {view.crises.length > 1
                ? "One of these will close the age, by lot."
                : "This will close the age."}
            </p>
            <div class="columns">
              {view.crises.map((crisis) => (
                <Panel key={crisis.name} title={crisis.name}>
                  <p class="prose">{crisis.about}</p>
                </Panel>
              ))}
            </div>
          </>
        )}
        {view.uprising && <Uprising view={view.uprising} />}
        {view.mania && <Mania view={view.mania} contracts={contracts} onContracts={setContracts} />}
      </div>
    </Screen>
  );
}
