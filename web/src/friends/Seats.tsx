import { useEffect, useState } from "preact/hooks";
import { notify, useSession } from "../api";
import { get, reconnections, report } from "../api/http";
import type { Invitation, Sitter, TableView } from "../api/schema";
import { Button, Dialog, Emblem, Panel } from "../ui";
import css from "./friends.module.css";
import { Presence, stateOf } from "./Roster";
import { nameOfSitter, routeOf, rule } from "./table";

/** Who sits where. The host also has each seat's link. */
export function Seats({ table }: { table: TableView }) {
  const { guest, waiting } = useSession() ?? {};
  const [invitations, setInvitations] = useState<Invitation[]>([]);
  const fetchLinks = () => get<Invitation[]>(routeOf("/invitations")).then(setInvitations, report);
  useEffect(() => void (guest || fetchLinks()), [reconnections.value]);
  return (
    <Panel title="Seats">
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
                      (waiting && !sitter.taken && !sitter.connected ? "A free seat:" : "")}
                  </strong>{" "}
                  {sitter.nation_name}
                  {isMine ? ", you" : sitter.place === 0 && ", the host"}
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
      <strong class="bad">Other machines cannot reach this game yet.</strong>
      <p>
        For friends on your home network, press Ctrl-C in the terminal where the game runs, and
        start it again as <code>./play --host 0.0.0.0</code> or{" "}
        <code>entrepot play --host 0.0.0.0</code>, with any other options that you gave it. If your
        firewall asks, let it in. Nothing is lost, and the links here will change to ones that work.
      </p>
      <p>
        For friends on the internet, put it behind a reverse proxy and give{" "}
        <code>--public-url</code>, as the manual's page “Playing with friends” shows.
      </p>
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
  const copy = () => navigator.clipboard.writeText(link).then(() => notify("The link is copied."));
  const close = () => ask(null);
  const renew = () => rule({ new_link: place }).then(onRenewed).then(close);
  const code = <img src={qr} alt={`The link for ${who}, as a QR code`} />;
  return (
    <div class={`line ${css.link}`}>
      <Button label={`Enlarge the QR code for ${who}`} class={css.code} onPress={() => ask("code")}>
        {code}
      </Button>
      <div class="stack">
        <input
          aria-label={`The link for ${who}`}
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <div class="row">
          {isSecureContext && <Button label="Copy the link" small onPress={copy} />}
          <Button label="Give to someone else…" small onPress={() => ask("renewal")} />
          {!waiting && !sitter.away && !sitter.out && place > 0 && (
            <Button label="Let the autopilot play" small onPress={() => rule({ away: place })} />
          )}
          {place === 0 && <span class="muted">Your own, for another device.</span>}
        </div>
      </div>
      {asking === "code" && (
        <Dialog title={`The seat of ${who}`} icon="friends" onClose={close}>
          <div class={css.largeCode}>{code}</div>
        </Dialog>
      )}
      {asking === "renewal" && (
        <Dialog
          title="Give this seat to someone else?"
          icon="warning"
          closeLabel="Cancel"
          onClose={close}
          buttons={<Button label="Make a new link" look="primary" once onPress={renew} />}
        >
          <p>The link for {who} stops working at once, and everyone is told.</p>
        </Dialog>
      )}
    </div>
  );
}
