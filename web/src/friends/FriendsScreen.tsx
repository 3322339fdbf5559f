import { useSession } from "../api";
import { address } from "../api/http";
import { Button, Panel, Panes, Screen, t } from "../ui";
import kit from "../ui/Button.module.css";
import { Chat } from "./Chat";
import css from "./friends.module.css";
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
  const place = (
    <Panel title={t("friends-your-place")}>
      <OwnPlace table={now} />
    </Panel>
  );
  const panes = [
    { id: "chat", title: t("friends-chat"), content: <Chat table={now} /> },
    {
      id: "seats",
      title: t("friends-seats"),
      content: (
        <div class={`stack ${css.long}`}>
          <Seats table={now} />
        </div>
      ),
    },
    { id: "place", title: t("friends-your-place"), content: place },
  ];
  return (
    <Screen title={t("friends-title")} icon="friends" aside={aside}>
      <Panes label={t("friends-title")} panes={panes} class={`columns ${css.panes}`} />
    </Screen>
  );
}
