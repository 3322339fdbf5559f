import { useState } from "preact/hooks";
import { useSession, useView } from "../api";
import type { StatusView } from "../api/schema";
import { OwnCountdown } from "../friends/Roster";
import { undoOrder } from "../map/orders";
import { SCREENS } from "../screens";
import { Button, Emblem, Gauges, Icon, openScreen } from "../ui";
import { inUse } from "../ui/catalog";
import { ToolbarKeys } from "../ui/keys";
import { closeAllScreens, currentScreen } from "../ui/navigation";
import { AutopilotButton } from "./Autopilot";
import { Menu } from "./Menu";
import { ShortcutSheet } from "./ShortcutSheet";
import css from "./TopBar.module.css";

const NOTHING_TO_UNDO =
  "Only an order of this turn that rolled and revealed nothing can be undone.";
const UNSEEN = " With friends, it must be one that nobody could have seen or been touched by.";

export function TopBar({ status }: { status: StatusView }) {
  const session = useSession();
  const [dialog, setDialog] = useState<"menu" | "keys" | null>(null);
  const close = () => setDialog(null);
  return (
    <header class={`line ${css.topBar}`} data-revision={session?.revision}>
      <span class={css.nation}>
        <Emblem seat={session?.seat} named size={1.45} />
      </span>
      <span class={css.date}>
        {status.date} <small>turn {status.turn}</small> <OwnCountdown />
      </span>
      <RealmGauges />
      <ToolbarKeys>
        <div class={css.topButtons}>
          <Button
            label="Undo"
            captioned
            icon="undo"
            shortcut="Ctrl+z"
            hint="Take back the last order."
            refusal={
              session?.canUndo ? null : NOTHING_TO_UNDO + (session?.withFriends ? UNSEEN : "")
            }
            onPress={undoOrder}
          >
            <span>Undo</span>
          </Button>
          <AutopilotButton />
          <Button
            label="Keys"
            captioned
            icon="keyboard"
            shortcut="?"
            hint="Every shortcut."
            onPress={() => setDialog("keys")}
          >
            <span>Keys</span>
          </Button>
          <Button
            label="Menu"
            captioned
            icon="menu"
            shortcut="Shift+m"
            hint="Saved games and settings."
            onPress={() => setDialog("menu")}
          >
            <span>Menu</span>
          </Button>
        </div>
      </ToolbarKeys>
      {dialog === "menu" && <Menu onClose={close} />}
      {dialog === "keys" && <ShortcutSheet onClose={close} />}
    </header>
  );
}

function RealmGauges() {
  return <Gauges class={css.gauges} gauges={useView("gauges") ?? []} />;
}

export function Toolbar() {
  const open = currentScreen.value?.screen;
  const screens = inUse(SCREENS).filter(({ icon }) => icon);
  return (
    <ToolbarKeys>
      <nav class={css.toolbar} aria-label="Screens">
        <Button captioned label="Map" pressed={!open} onPress={closeAllScreens}>
          <Icon id="map" />
          <span>Map</span>
        </Button>
        {screens.map(({ id, title, icon = "", key }) => (
          <Button
            key={id}
            label={title}
            captioned
            look="icon"
            shortcut={key}
            pressed={open === id}
            onPress={() => (open === id ? closeAllScreens() : openScreen(id))}
          >
            <Icon id={icon} />
            <span>{title}</span>
          </Button>
        ))}
      </nav>
    </ToolbarKeys>
  );
}
