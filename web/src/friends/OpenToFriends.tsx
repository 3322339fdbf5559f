import { useState } from "preact/hooks";
import { openGame } from "../api";
import { gamePath, post } from "../api/http";
import type { Status } from "../api/schema";
import { Button, Dialog, t } from "../ui";
import { MannerFields, USUAL_MANNER } from "./MannerFields";

interface OpenToFriendsProps {
  game: string;
  /** The powers that are still in it. */
  most: number;
  onClose: () => void;
}

export function OpenToFriends({ game, most, onClose }: OpenToFriendsProps) {
  const [manner, setManner] = useState(USUAL_MANNER);
  const open = () =>
    openGame(post<Status>(gamePath(game, "/parties"), { ...manner, waiting_room: true }));
  return (
    <Dialog
      title={t("friends-play-on")}
      icon="friends"
      closeLabel={t("friends-cancel")}
      onClose={onClose}
      buttons={<Button label={t("start-open-room")} look="primary" once onPress={open} />}
    >
      <div class="stack">
        <p>{t("friends-play-on-about")}</p>
        <MannerFields manner={manner} most={most} onChange={setManner} />
      </div>
    </Dialog>
  );
}
