import { useState } from "preact/hooks";
import { useSession, useView } from "../api";
import type { StatusView } from "../api/schema";
import { OwnCountdown } from "../friends/Roster";
import { undoOrder } from "../map/orders";
import { Button, Emblem, Gauges, Group, t } from "../ui";
import type { ButtonProps } from "../ui/Button";
import { ToolbarKeys } from "../ui/keys";
import { currentScreen } from "../ui/navigation";
import { Autopilot } from "./Autopilot";
import { Menu } from "./Menu";
import { Palette } from "./Palette";
import { ShortcutSheet } from "./ShortcutSheet";
import css from "./TopBar.module.css";

export function TopBar({ status }: { status: StatusView }) {
  const session = useSession();
  const [dialog, setDialog] = useState<"menu" | "keys" | "autopilot" | "palette" | null>(null);
  const close = () => setDialog(null);
  const noUndo = session?.withFriends ? t("shell-no-undo-with-friends") : t("shell-no-undo");
  return (
    <header
      class={`line ${css.topBar} ${currentScreen.value ? css.beside : ""}`}
      data-revision={session?.revision}
    >
      <span class={css.nation}>
        <Emblem seat={session?.seat} named size={1.45} />
      </span>
      <span class={css.date}>
        {status.date} <small>{t("shell-turn", { turn: String(status.turn) })}</small>{" "}
        <OwnCountdown />
      </span>
      <RealmGauges />
      <ToolbarKeys>
        <Group label={t("shell-game")} class={css.topButtons}>
          <TopButton
            label={t("shell-undo")}
            icon="undo"
            shortcut="Ctrl+z"
            hint={t("shell-undo-hint")}
            refusal={session?.canUndo ? null : noUndo}
            onPress={undoOrder}
          />
          <TopButton
            label={t("shell-find")}
            icon="search"
            shortcut="Ctrl+k"
            hint={t("shell-find-hint")}
            onPress={() => setDialog("palette")}
          />
          <TopButton
            label={t("shell-autopilot")}
            icon="autopilot"
            shortcut="Shift+o"
            hint={t("shell-autopilot-hint")}
            class={css.roomy}
            onPress={() => setDialog("autopilot")}
          />
          <TopButton
            label={t("shell-keys")}
            icon="keyboard"
            shortcut="?"
            hint={t("shell-keys-hint")}
            class={`keyed ${css.roomy}`}
            onPress={() => setDialog("keys")}
          />
          <TopButton
            label={t("shell-menu")}
            icon="menu"
            shortcut="Shift+m"
            hint={t("shell-menu-hint")}
            onPress={() => setDialog("menu")}
          />
        </Group>
      </ToolbarKeys>
      {dialog === "menu" && <Menu onClose={close} onAutopilot={() => setDialog("autopilot")} />}
      {dialog === "keys" && <ShortcutSheet onClose={close} />}
      {dialog === "autopilot" && <Autopilot onClose={close} />}
      {dialog === "palette" && <Palette onClose={close} />}
    </header>
  );
}

function TopButton(props: ButtonProps) {
  return (
    <Button {...props} captioned>
      <span>{props.label}</span>
    </Button>
  );
}

function RealmGauges() {
  return <Gauges class={css.gauges} gauges={useView("gauges") ?? []} />;
}
