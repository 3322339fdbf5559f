import { useSession } from "../api";
import { address } from "../api/http";
import { Button, Panel, Screen, t } from "../ui";
import kit from "../ui/Button.module.css";
import { Chat } from "./Chat";
import { OwnPlace } from "./OwnPlace";
import { Seats } from "./Seats";
import { choose, me, routeOf, table } from "./table";

export function FriendsScreen() {
  const [now, away, ended] = [table.value, me.value?.away, useSession()?.ended];
  if (!now) return null;
  const aside = ended ? (
    <a class={kit.button} href={address(routeOf("/file"))} download>
      {t("friends-export")}
    </a>
  ) : (
    <Button
      label={away ? t("friends-take-helm") : t("friends-go-away")}
      icon="autopilot"
      hint={t("friends-go-away-hint")}
      onPress={() => choose({ away: !away })}
    />
  );
  return (
    <Screen title={t("friends-title")} icon="friends" class="columns" aside={aside}>
      <div class="stack">
        <Chat table={now} />
        <Panel title={t("friends-your-place")}>
          <OwnPlace table={now} />
        </Panel>
      </div>
      <Seats table={now} />
    </Screen>
  );
}
