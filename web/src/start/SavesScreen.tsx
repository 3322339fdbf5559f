import { useState } from "preact/hooks";
import { leaveGame, notify, openGame, useSession } from "../api";
import { address, gamePath, post, remove, report } from "../api/http";
import type { Label, SavedGame, Status } from "../api/schema";
import { OpenToFriends } from "../friends/OpenToFriends";
import { Button, closeScreen, Dialog, Emblem, Empty, Screen } from "../ui";
import kit from "../ui/Button.module.css";
import { OpenFileButton } from "./files";
import { continueGame, useLobby } from "./lobby";
import css from "./start.module.css";
import { Watch } from "./Watch";

/** For a save whose label does not say. */
const USUAL_POWERS = 4;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function SavesScreen() {
  const [lobby, reload] = useLobby();
  const inGame = useSession() !== null;
  return (
    <Screen
      title="Saved games"
      icon="saves"
      subtitle="Every order is saved as it is given."
      aside={
        <>
          <OpenFileButton label="Import a file" />
          {inGame && <Button label="Start screen" onPress={leaveGame} />}
        </>
      }
    >
      {lobby?.games.length === 0 && <Empty>No game has been started yet.</Empty>}
      <ul class={css.saves}>
        {lobby?.games.map((saved) => (
          <SaveCard key={saved.game} saved={saved} onChange={reload} />
        ))}
      </ul>
      {lobby && <p class={`muted ${css.folder}`}>Kept in {lobby.saves_folder}</p>}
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
    notify("A copy was made.");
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
    <li class={`card stack ${isOpen ? "chosen" : ""}`}>
      {label ? <Portrait saved={saved} label={label} /> : <p class="bad">{saved.problem}</p>}
      {isLive && <p class="muted">With friends, who are told if you go back, copy or export.</p>}
      {saved.sound && <p>{saved.sound}</p>}
      <div class="row">
        {saved.sound && (
          <Button label="Recover as a new game" look="primary" small onPress={recover} />
        )}
        {label && (
          <>
            <Button
              label={isOpen ? "Resume" : "Play"}
              look="primary"
              small
              onPress={() => (isOpen ? closeScreen() : play())}
            />
            <Button label="Go back…" small onPress={() => ask("turn")} />
            {!inGame && !isLive && <Button label="Watch" small onPress={() => ask("watch")} />}
            {!saved.with_friends && !label.ended && label.powers !== 1 && (
              <Button label="With friends…" small onPress={() => ask("friends")} />
            )}
            <Button label="Copy" small onPress={() => copy().catch(report)} />
            <a class={kit.button} data-small href={address(gamePath(game, "/file"))} download>
              Export
            </a>
          </>
        )}
        <Button
          label="Delete"
          look="quiet"
          small
          refusal={isOpen ? "Leave this game before deleting it." : null}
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
          title="Delete this game?"
          icon="warning"
          closeLabel="Keep it"
          onClose={close}
          buttons={<Button label="Delete for good" onPress={() => erase().catch(report)} />}
        >
          <p>{label ? `${label.nation}, ${label.date}` : saved.file} cannot be brought back.</p>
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
          {label.ruleset} · {label.difficulty} · turn {label.turn} {label.ended && "· finished"}
          <br />
          {label.mods.length > 0 && (
            <>
              With {label.mods.join(", ").replaceAll("_", " ")}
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
    <Dialog title="Go back to an earlier turn" icon="history" onClose={onClose}>
      <div class="stack">
        <p>You play on in a copy. The game as it stands now is kept.</p>
        <div class="row">
          {saved.label?.turns.toReversed().map(({ turn, date }) => (
            <Button key={turn} label={date} small onPress={() => branch(turn)} />
          ))}
        </div>
      </div>
    </Dialog>
  );
}
