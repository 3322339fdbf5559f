import { useState } from "preact/hooks";
import { leaveGame, notify, openGame, useSession } from "../api";
import { address, gamePath, post, remove, report } from "../api/http";
import type { Label, SavedGame, Status } from "../api/schema";
import { OpenToFriends } from "../friends/OpenToFriends";
import { language } from "../texts";
import { Button, closeScreen, Dialog, Emblem, Empty, Group, Screen, t, useGroup } from "../ui";
import kit from "../ui/Button.module.css";
import { OpenFileButton } from "./files";
import { continueGame, useLobby } from "./lobby";
import css from "./start.module.css";
import { Watch } from "./Watch";

/** For a save whose label does not say. */
const USUAL_POWERS = 4;
const WHEN = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

export function SavesScreen() {
  const [lobby, reload] = useLobby();
  const list = useGroup<HTMLUListElement>();
  const inGame = useSession() !== null;
  return (
    <Screen
      title={t("start-saves")}
      icon="saves"
      subtitle={t("start-saves-about")}
      aside={
        <>
          <OpenFileButton label={t("start-import")} />
          {inGame && <Button label={t("start-screen")} onPress={leaveGame} />}
        </>
      }
    >
      {lobby?.games.length === 0 && <Empty>{t("start-no-saves")}</Empty>}
      <ul ref={list} class={css.saves}>
        {lobby?.games.map((saved) => (
          <SaveCard key={saved.game} saved={saved} onChange={reload} />
        ))}
      </ul>
      {lobby && (
        <p class={`muted ${css.folder}`}>
          {t("start-saves-folder", { folder: lobby.saves_folder })}
        </p>
      )}
    </Screen>
  );
}

function SaveCard({ saved, onChange }: { saved: SavedGame; onChange: () => void }) {
  const [asking, ask] = useState<"turn" | "watch" | "friends" | "delete" | null>(null);
  const inGame = useSession() !== null;
  const isOpen = useSession()?.game === saved.game;
  const { game, label } = saved;
  const isLive = saved.with_friends && !label?.ended;
  const copy = async () => {
    await post(gamePath(game, "/copies"), {});
    notify(t("start-copied"));
    onChange();
  };
  const erase = async () => {
    await remove(gamePath(game));
    onChange();
  };
  // Damage may come to light only when the game is opened, and the card then shows it.
  const play = () => continueGame(game).then(onChange);
  const recover = () => openGame(post<Status>(gamePath(game, "/recoveries"), {}));
  const close = () => ask(null);
  return (
    <li class={`card stack ${css.save}  ${isOpen ? "chosen" : ""}`}>
      {label ? <Portrait saved={saved} label={label} /> : <p class="bad">{saved.problem}</p>}
      {isLive && <p class="muted">{t("start-friends-told")}</p>}
      {saved.sound && <p>{saved.sound}</p>}
      <div class="row">
        {saved.sound && (
          <Button label={t("start-recover")} look="primary" small onPress={recover} />
        )}
        {label && (
          <>
            <Button
              label={isOpen ? t("start-resume") : t("start-play")}
              look="primary"
              small
              onPress={() => (isOpen ? closeScreen() : play())}
            />
            <Button label={t("start-go-back")} small onPress={() => ask("turn")} />
            {!inGame && !isLive && (
              <Button label={t("start-watch")} small onPress={() => ask("watch")} />
            )}
            {!saved.with_friends && !label.ended && label.powers !== 1 && (
              <Button label={t("start-with-friends")} small onPress={() => ask("friends")} />
            )}
            <Button label={t("start-copy")} small onPress={() => copy().catch(report)} />
            <a class={kit.button} data-small href={address(gamePath(game, "/file"))} download>
              {t("start-export")}
            </a>
          </>
        )}
        <Button
          label={t("start-delete")}
          look="quiet"
          small
          refusal={isOpen ? t("start-leave-first") : null}
          onPress={() => ask("delete")}
        />
      </div>
      {asking === "turn" && <GoBack saved={saved} onClose={close} />}
      {asking === "friends" && (
        <OpenToFriends game={game} most={label?.powers || USUAL_POWERS} onClose={close} />
      )}
      {asking === "watch" && <Watch game={game} onClose={close} />}
      {asking === "delete" && (
        <Dialog
          title={t("start-delete-title")}
          icon="warning"
          closeLabel={t("start-keep")}
          onClose={close}
          buttons={
            <Button label={t("start-delete-for-good")} onPress={() => erase().catch(report)} />
          }
        >
          <p>
            {t("start-delete-warning", {
              game: label ? `${label.nation}, ${label.date}` : saved.file,
            })}
          </p>
        </Dialog>
      )}
    </li>
  );
}

function Portrait({ saved, label }: { saved: SavedGame; label: Label }) {
  const picture = address(gamePath(saved.game, "/thumbnail"), { at: saved.saved_at });
  const emblem = (size: number) => (
    <Emblem colour={label.colour} emblem={label.emblem} size={size} />
  );
  return (
    <>
      <div class={css.thumbnail}>
        {saved.has_thumbnail ? <img src={picture} alt="" /> : emblem(4)}
      </div>
      <div>
        <h2 class="with-icon">
          {emblem(1.3)} {label.nation}, {label.date}
        </h2>
        <p>
          {label.ruleset} · {label.difficulty} · {t("start-save-turn", { turn: label.turn })}{" "}
          {label.ended && `· ${t("start-save-finished")}`}
          <br />
          {label.mods.length > 0 && (
            <>
              {t("start-save-mods", { mods: label.mods.join(", ").replaceAll("_", " ") })}
              <br />
            </>
          )}
          <span class="muted">
            {saved.file} · {WHEN.format(saved.saved_at * 1000)}
          </span>
        </p>
      </div>
    </>
  );
}

function GoBack({ saved, onClose }: { saved: SavedGame; onClose: () => void }) {
  const branch = (turn: number) =>
    openGame(post<Status>(gamePath(saved.game, "/copies"), { turn }));
  return (
    <Dialog title={t("start-go-back-title")} icon="history" onClose={onClose}>
      <div class="stack">
        <p>{t("start-go-back-about")}</p>
        <Group label={t("start-go-back-title")}>
          {saved.label?.turns.toReversed().map(({ turn, date }) => (
            <Button key={turn} label={date} small onPress={() => branch(turn)} />
          ))}
        </Group>
      </div>
    </Dialog>
  );
}
