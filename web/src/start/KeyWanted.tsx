import { invitedTo } from "../api/keys";
import { rich, t } from "../ui";
import { Frontispiece, TitlePlate } from "./Frontispiece";

const [SCRIPT, COMMAND] = ["./play", "entrepot play"]; // not shown in any other language

/** All that a browser without a good key is shown. */
export function KeyWanted() {
  const home = `?${new URLSearchParams({ game: invitedTo.value })}`;
  return (
    <Frontispiece>
      <TitlePlate title="Entrepôt" motto={t("start-key-wanted")}>
        {invitedTo.value && location.search !== home && (
          <p>
            <a class="link" href={`/${home}`}>
              {t("start-key-back")}
            </a>
          </p>
        )}
        <h2>{t("start-key-invited-title")}</h2>
        <p>{t("start-key-invited")}</p>
        <h2>{t("start-key-own-title")}</h2>
        <p>
          {rich("start-key-own", {
            script: <code>{SCRIPT}</code>,
            command: <code>{COMMAND}</code>,
          })}
        </p>
      </TitlePlate>
    </Frontispiece>
  );
}
