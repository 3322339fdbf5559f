import { useView } from "../api";
import { Button, Screen, visitScreen } from "../ui";
import { Declaration } from "./Declaration";
import { Revolution } from "./Revolution";
import "./war.css";

export function IndependenceScreen() {
  const view = useView("independence");
  if (!view) return null;
  const { declaration, revolution } = view;
  return (
    <Screen
      title={revolution ? "The war of independence" : "Independence"}
      icon="flag"
      subtitle={revolution?.headline}
      aside={view.is_scored && <Button label="Score" icon="score" onPress={() => visitScreen("score")} />}
    >
      {declaration && <Declaration view={declaration} />}
      {revolution && <Revolution view={revolution} />}
    </Screen>
  );
}
