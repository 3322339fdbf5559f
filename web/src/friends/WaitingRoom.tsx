import { useState } from "preact/hooks";
import { leaveGame, useSession } from "../api";
import type { TableView } from "../api/schema";
import { Frontispiece } from "../start/Frontispiece";
import { TickCards } from "../start/TickCards";
import { Button, Icon, LanguagePicker, Panel, Panes, t } from "../ui";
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
            <Icon id="friends" /> {t("friends-room")}
          </h1>
          {useSession()?.guest ? (
            <p class="muted">{t("friends-room-guest")}</p>
          ) : (
            now && <Beginning table={now} />
          )}
        </header>
        {now && <Room table={now} />}
      </div>
    </Frontispiece>
  );
}

function Room({ table }: { table: TableView }) {
  // A guest comes to choose a nation, and the host to send the links.
  const [chosen, choosePane] = useState(useSession()?.guest ? "place" : "seats");
  const place = (
    <div class={`stack ${css.long}`}>
      <Panel title={t("friends-your-place")}>
        <div class="stack">
          <LanguagePicker />
          <OwnPlace table={table} />
        </div>
      </Panel>
      <Nations table={table} />
    </div>
  );
  const panes = [
    { id: "place", title: t("friends-your-place"), content: place },
    { id: "seats", title: t("friends-seats"), content: <Seats table={table} /> },
    { id: "chat", title: t("friends-chat"), content: <Chat table={table} /> },
  ];
  return (
    <Panes
      label={t("friends-room")}
      panes={panes}
      class={`columns ${css.panes}`}
      chosen={chosen}
      onChoose={choosePane}
    />
  );
}

function Beginning({ table }: { table: TableView }) {
  const [isBeginning, setBeginning] = useState(false);
  const begin = () => {
    setBeginning(true);
    void rule({ begin: true }).then(() => setBeginning(false));
  };
  return (
    <div class={`row ${css.beginning}`}>
      {table.sitters.some((each) => !each.connected) && (
        <span class="muted">{t("friends-room-host")}</span>
      )}
      <Button
        label={t("friends-begin")}
        look="primary"
        refusal={isBeginning ? t("start-making-world") : null}
        onPress={begin}
      />
      <Button label={t("friends-leave")} look="quiet" onPress={leaveGame} />
    </div>
  );
}

function Nations({ table }: { table: TableView }) {
  const others = table.sitters.filter(({ place }) => place !== table.place);
  const cards = table.nations.map((nation) => {
    const holder = others.find((each) => each.nation === nation.id && each.taken);
    const about = holder?.name ? t("friends-taken-by", { name: holder.name }) : t("friends-taken");
    return holder ? { ...nation, about, taken: true } : nation;
  });
  return (
    <Panel title={t("start-your-nation")}>
      <TickCards
        name="nation"
        cards={cards}
        chosen={[me.value?.nation ?? ""]}
        onTick={(nation) => choose({ nation })}
      />
    </Panel>
  );
}
