import { useSession } from "../api";
import { address } from "../api/http";
import { Button, Panel, Screen } from "../ui";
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
      Export the game
    </a>
  ) : (
    <Button
      label={away ? "Take the helm" : "Leave my seat to the autopilot"}
      icon="autopilot"
      hint="Nobody waits for you while you are away, and you can come back at any time."
      onPress={() => choose({ away: !away })}
    />
  );
  return (
    <Screen title="Friends" icon="friends" class="columns" aside={aside}>
      <div class="stack">
        <Chat table={now} />
        <Panel title="Your place">
          <OwnPlace table={now} />
        </Panel>
      </div>
      <Seats table={now} />
    </Screen>
  );
}
