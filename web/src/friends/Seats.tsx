import { useEffect, useState } from "preact/hooks";
import { notify, useSession } from "../api";
import { get, reconnections, report } from "../api/http";
import type { Invitation, Sitter, TableView } from "../api/schema";
import { Button, Dialog, Emblem, Panel, rich, t } from "../ui";
import css from "./friends.module.css";
import { Presence, stateOf } from "./Roster";
import { nameOfSitter, routeOf, rule } from "./table";

const [SCRIPT, COMMAND] = ["./play --host 0.0.0.0", "entrepot play --host 0.0.0.0"]; // not shown
const OPTION = "--public-url";

/** Who sits where. The host also has each seat's link. */
export function Seats({ table }: { table: TableView }) {
  const { guest, waiting } = useSession() ?? {};
  const [invitations, setInvitations] = useState<Invitation[]>([]);
  const fetchLinks = () => get<Invitation[]>(routeOf("/invitations")).then(setInvitations, report);
  useEffect(() => void (guest || fetchLinks()), [reconnections.value]);
  return (
    <Panel title={t("friends-seats")}>
      <div class="stack">
        {invitations[0]?.reachable === false && <OutOfReach />}
        {table.sitters.map((sitter) => {
          const nation = table.nations.find(({ id }) => id === sitter.nation);
          const isMine = sitter.place === table.place;
          const invitation = invitations[sitter.place];
          return (
            <div key={sitter.place} class={`card stack ${css.seat}`}>
              <div class="line">
                {nation ? (
                  <Emblem colour={nation.colour} emblem={nation.emblem} />
                ) : (
                  <Emblem seat={sitter.seat} />
                )}
                <span class={css.who}>
                  <strong>
                    {sitter.name ||
                      (waiting && !sitter.taken && !sitter.connected ? t("friends-free-seat") : "")}
                  </strong>{" "}
                  {isMine
                    ? t("friends-seat-yours", { nation: sitter.nation_name })
                    : sitter.place === 0
                      ? t("friends-seat-hosts", { nation: sitter.nation_name })
                      : sitter.nation_name}
                </span>
                <span class="muted">{waiting || stateOf(sitter)}</span>
                <Presence sitter={sitter} />
              </div>
              {invitation && (
                <Link sitter={sitter} invitation={invitation} onRenewed={fetchLinks} />
              )}
            </div>
          );
        })}
      </div>
    </Panel>
  );
}

function OutOfReach() {
  return (
    <div class={`card chosen ${css.advice}`} role="note">
      <strong class="bad">{t("friends-out-of-reach")}</strong>
      <p>
        {rich("friends-reach-at-home", {
          script: <code>{SCRIPT}</code>,
          command: <code>{COMMAND}</code>,
        })}
      </p>
      <p>{rich("friends-reach-online", { option: <code>{OPTION}</code> })}</p>
    </div>
  );
}

interface LinkProps {
  sitter: Sitter;
  invitation: Invitation;
  onRenewed: () => void;
}

function Link({ sitter, invitation, onRenewed }: LinkProps) {
  const [asking, ask] = useState<"code" | "renewal" | null>(null);
  const { place, link, qr } = invitation;
  const [who, waiting] = [nameOfSitter(sitter), useSession()?.waiting];
  const copy = () =>
    navigator.clipboard.writeText(link).then(() => notify(t("friends-link-copied")));
  const close = () => ask(null);
  const renew = () => rule({ new_link: place }).then(onRenewed).then(close);
  const code = <img src={qr} alt={t("friends-link-code", { who })} />;
  return (
    <div class={`line ${css.link}`}>
      <Button
        label={t("friends-enlarge-code", { who })}
        class={css.code}
        onPress={() => ask("code")}
      >
        {code}
      </Button>
      <div class="stack">
        <input
          aria-label={t("friends-link", { who })}
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <div class="row">
          {isSecureContext && <Button label={t("friends-copy-link")} small onPress={copy} />}
          <Button label={t("friends-give-seat")} small onPress={() => ask("renewal")} />
          {!waiting && !sitter.away && !sitter.out && place > 0 && (
            <Button label={t("friends-send-away")} small onPress={() => rule({ away: place })} />
          )}
          {place === 0 && <span class="muted">{t("friends-own-link")}</span>}
        </div>
      </div>
      {asking === "code" && (
        <Dialog title={t("friends-seat-of", { who })} icon="friends" onClose={close}>
          <div class={css.largeCode}>{code}</div>
        </Dialog>
      )}
      {asking === "renewal" && (
        <Dialog
          title={t("friends-give-seat-title")}
          icon="warning"
          closeLabel={t("friends-cancel")}
          onClose={close}
          buttons={<Button label={t("friends-new-link")} look="primary" once onPress={renew} />}
        >
          <p>{t("friends-new-link-warning", { who })}</p>
        </Dialog>
      )}
    </div>
  );
}
