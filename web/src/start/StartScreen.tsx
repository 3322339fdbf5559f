import { useState } from "preact/hooks";
import { Button } from "../ui";
import { Frontispiece } from "./Frontispiece";
import { OpenFileButton, useFileDrop } from "./files";
import { continueGame, useLobby } from "./lobby";
import { NewGame } from "./NewGame";
import { SavesScreen } from "./SavesScreen";

export function StartScreen() {
  const [page, turnTo] = useState<"title" | "new" | "saves">("title");
  const [lobby, reload] = useLobby();
  const fileHovers = useFileDrop();
  const back = () => {
    turnTo("title");
    reload();
  };
  const latest = lobby?.games.find((game) => game.label);
  return (
    <Frontispiece>
      {page === "new" && lobby && <NewGame lobby={lobby} onClose={back} />}
      {page === "saves" && <SavesScreen onClose={back} />}
      {page === "title" && lobby && (
        <div class={`title-plate sheet stack ${fileHovers ? "drop-target" : ""}`}>
          <h1>Entrepôt</h1>
          <p class="motto">Trade, faith and empire in the age of sail</p>
          {latest?.label && (
            <>
              <Button
                label="Continue"
                look="primary"
                shortcut="c"
                onPress={() => continueGame(latest.game)}
              />
              <p class="muted">
                {latest.label.nation}, {latest.label.date} · {latest.label.ruleset}
              </p>
            </>
          )}
          <Button
            label="New game"
            look={latest ? "plain" : "primary"}
            shortcut="n"
            onPress={() => turnTo("new")}
          />
          <Button label="Saved games" shortcut="s" onPress={() => turnTo("saves")} />
          <OpenFileButton label="Open a file" />
          <p class="muted">
            Or drop it here: a save of Entrepôt, or a .SAV or .MP from the 1994 Colonization.
          </p>
        </div>
      )}
    </Frontispiece>
  );
}
