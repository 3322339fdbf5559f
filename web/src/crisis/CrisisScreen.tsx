import { useState } from "preact/hooks";
import { isPhone, Panel, Screen, t, useScreenView } from "../ui";
import { Mania } from "./Mania";
import { Uprising } from "./Uprising";

export function CrisisScreen() {
  const [contracts, setContracts] = useState(5);
  const view = useScreenView("crisis", { contracts });
  if (!view) return null;
  const begun = (view.uprising || view.mania) && view.crises[0];
  // On a phone the story would push what must be done out of sight.
  const about = begun && <p class="prose">{begun.about}</p>;
  return (
    <Screen
      title={begun ? begun.name : t("crisis-title")}
      icon={view.mania ? "tulip" : "crisis"}
      subtitle={view.state}
    >
      <div class="stack">
        {begun ? (
          !isPhone.value && about
        ) : (
          <>
            <p class="prose">
              {view.crises.length > 1 ? t("crisis-one-of-these") : t("crisis-this-one")}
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
        {isPhone.value && about}
      </div>
    </Screen>
  );
}
