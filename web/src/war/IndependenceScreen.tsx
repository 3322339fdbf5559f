import { Screen, t, useScreenView } from "../ui";
import { Declaration } from "./Declaration";
import { Outlook } from "./Outlook";
import { Revolution } from "./Revolution";

export function IndependenceScreen() {
  const view = useScreenView("independence");
  if (!view) return null;
  const { declaration, outlook, revolution } = view;
  return (
    <Screen
      title={
        !view.is_scored
          ? t("war-colonial")
          : revolution
            ? t("war-of-independence")
            : t("war-independence")
      }
      icon="flag"
      subtitle={revolution?.outcome ? null : (revolution?.headline ?? outlook?.when)}
    >
      {declaration && <Declaration view={declaration} />}
      {outlook && <Outlook view={outlook} />}
      {revolution && <Revolution view={revolution} />}
    </Screen>
  );
}
