import { useState } from "preact/hooks";
import { leaveGame, useSession } from "../api";
import type { TableView } from "../api/schema";
import { Frontispiece } from "../start/Frontispiece";
import { TickCards } from "../start/TickCards";
import { Button, Icon, Panel } from "../ui";
import { Chat } from "./Chat";
import css from "./friends.module.css";
import { OwnPlace } from "./OwnPlace";
import { Seats } from "./Seats";
import { choose, me, rule, table } from "./table";

export function WaitingRoom() {
  const now = table.value;
  return (
    <Frontispiece>
      <div class={`${css.room} sheet stack`}>
        <header class="row spread">
          <h1 class="with-icon">
            <Icon id="friends" /> The waiting room
          </h1>
          {useSession()?.guest ? (
            <p class="muted">Choose a name and a nation. The host will begin the game.</p>
          ) : (
            now && <Beginning table={now} />
          )}
        </header>
        {now && (
          <div class="columns">
            <div class="stack">
              <Panel title="Your place">
                <OwnPlace table={now} />
              </Panel>
              <Nations table={now} />
            </div>
            <div class="stack">
              <Seats table={now} />
              <Chat table={now} />
            </div>
          </div>
        )}
      </div>
    </Frontispiece>
  );
}

function Beginning({ table }: { table: TableView }) {
  const [isBeginning, setBeginning] = useState(false);
  const begin = () => {
    setBeginning(true);
    void rule({ begin: true }).then(() => setBeginning(false));
  };
  return (
    <div class="row">
      {table.sitters.some((each) => !each.connected) && (
        <span class="muted">Send each friend a link. Latecomers keep the nation shown.</span>
      )}
      <Button
        label="Begin the game"
        look="primary"
        refusal={isBeginning ? "The world is being made." : null}
        onPress={begin}
      />
      <Button label="Leave for now" look="quiet" onPress={leaveGame} />
    </div>
  );
}

function Nations({ table }: { table: TableView }) {
  const others = table.sitters.filter(({ place }) => place !== table.place);
  const cards = table.nations.map((nation) => {
    const holder = others.find((each) => each.nation === nation.id && each.taken);
    const about = `Taken${holder?.name ? ` by ${holder.name}` : ""}.`;
    return holder ? { ...nation, about, taken: true } : nation;
  });
  return (
    <Panel title="Your nation">
      <TickCards
        name="nation"
        cards={cards}
        chosen={[me.value?.nation ?? ""]}
        onTick={(nation) => choose({ nation })}
      />
    </Panel>
  );
}
