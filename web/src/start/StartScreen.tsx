import { useLayoutEffect } from "preact/hooks";
import { Editor } from "../editor/Editor";
import { Button, closeScreen, Group, isTouch, openScreen, t } from "../ui";
import { currentScreen } from "../ui/navigation";
import { Frontispiece, TitlePlate } from "./Frontispiece";
import { OpenFileButton, useFileDrop } from "./files";
import { continueGame, useLobby } from "./lobby";
import { NewGame } from "./NewGame";
import { SavesScreen } from "./SavesScreen";
import { ScenariosScreen } from "./ScenariosScreen";
import css from "./start.module.css";

const PAGES = ["new", "host", "saves", "scenarios", "editor"];

export function StartScreen() {
  const page = currentScreen.value?.screen;
  const isStray = page && !PAGES.includes(page);
  useLayoutEffect(() => void (isStray && closeScreen()), [page]);
  const [lobby] = useLobby(page);
  const fileHovers = useFileDrop();
  const latest = lobby?.games.find((game) => game.label);
  return (
    <Frontispiece>
      {page === "new" && lobby && <NewGame lobby={lobby} />}
      {page === "host" && lobby && <NewGame lobby={lobby} withFriends />}
      {page === "saves" && <SavesScreen />}
      {page === "scenarios" && lobby && <ScenariosScreen lobby={lobby} />}
      {page === "editor" && lobby && <Editor lobby={lobby} />}
      {!page && lobby && (
        <TitlePlate
          title="Entrepôt"
          motto={t("start-motto")}
          class={fileHovers ? css.dropTarget : ""}
        >
          <Group label={t("start-screen")} class={`stack ${css.menu}`}>
            {latest?.label && (
              <>
                <Button
                  label={t("start-continue")}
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
              label={t("start-new")}
              look={latest ? "plain" : "primary"}
              shortcut="n"
              onPress={() => openScreen("new")}
            />
            <Button label={t("start-host")} shortcut="f" onPress={() => openScreen("host")} />
            <Button
              label={t("start-scenarios")}
              shortcut="l"
              onPress={() => openScreen("scenarios")}
            />
            <Button label={t("start-saves")} shortcut="s" onPress={() => openScreen("saves")} />
            <OpenFileButton label={t("start-open-file")} />
          </Group>
          {!isTouch.value && <p class="muted">{t("start-drop-file")}</p>}
        </TitlePlate>
      )}
    </Frontispiece>
  );
}
