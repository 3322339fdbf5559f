import { useView } from "../api";
import { Button, Screen, visitScreen } from "../ui";
import { Declaration } from "./Declaration";
import { Outlook } from "./Outlook";
import { Revolution } from "./Revolution";
import "./war.css";

export function IndependenceScreen() {
  const view = useView("independence");
  if (!view) return null;
  const { declaration, outlook, revolution } = view;
  return (
    <Screen
      title={
        !view.is_scored
          ? "The colonial war"
          : revolution
            ? "The war of independence"
            : "Independence"
      }
      icon="flag"
      subtitle={revolution?.headline ?? outlook?.when}
      aside={
        view.is_scored && <Button label="Score" icon="score" onPress={() => visitScreen("score")} />
      }
    >
      {declaration && <Declaration view={declaration} />}
      {outlook && <Outlook view={outlook} />}
      {revolution && <Revolution view={revolution} />}
    </Screen>
  );
}
