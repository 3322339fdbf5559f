import { SCREENS } from "../screens";
import { Button, Icon, openScreen, t, useGroup } from "../ui";
import { inUse } from "../ui/catalog";
import { ToolbarKeys } from "../ui/keys";
import { closeAllScreens, currentScreen } from "../ui/navigation";
import css from "./TopBar.module.css";

/** A phone has no room for it, so there it only binds the keys, and the menu holds its buttons. */
export function Toolbar() {
  return (
    <ToolbarKeys>
      <nav ref={useGroup()} class={css.toolbar} aria-label={t("shell-screens")}>
        <ScreenButtons />
      </nav>
    </ToolbarKeys>
  );
}

export function ScreenButtons({ onChosen }: { onChosen?: () => void }) {
  const open = currentScreen.value?.screen;
  const screens = inUse(SCREENS).filter(({ icon }) => icon);
  const turnTo = (id?: string) => () => {
    onChosen?.();
    if (id && id !== open) openScreen(id);
    else if (!id || !onChosen) closeAllScreens();
  };
  return (
    <>
      <Button captioned label={t("shell-map")} pressed={!open} onPress={turnTo()}>
        <Icon id="map" />
        <span>{t("shell-map")}</span>
      </Button>
      {screens.map(({ id, title, icon = "", key }) => (
        <Button
          key={id}
          label={title}
          captioned
          look="icon"
          shortcut={key}
          pressed={open === id}
          onPress={turnTo(id)}
        >
          <Icon id={icon} />
          <span>{title}</span>
        </Button>
      ))}
    </>
  );
}
