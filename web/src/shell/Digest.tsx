import { useState } from "preact/hooks";
import { useMessages } from "../api";
import type { Message } from "../api/schema";
import { NOWHERE } from "../map/atlas";
import { SCREENS } from "../screens";
import { Button, Icon, openScreen, showOnMap } from "../ui";
import { inUse } from "../ui/catalog";
import css from "./Digest.module.css";
import { linesOf, NOTABLE, newsOf, subjectOf, URGENT } from "./news";

export function Digest(props: { turn: number }) {
  const messages = useMessages() ?? [];
  // One who waits for friends reads the next turn's news as it comes.
  const turn = Math.max(props.turn, messages.at(-1)?.turn ?? 0);
  const [isFolded, setFolded] = useState(false);
  const [paging, setPaging] = useState({ turn, back: 0 });
  const back = paging.turn === turn ? paging.back : 0;
  const earliest = messages[0]?.turn ?? turn;
  const lines = linesOf(newsOf(messages, turn - back));
  if (messages.length === 0) return null;
  const page = (by: number) => () => setPaging({ turn, back: back + by });
  return (
    <section class={`${css.digest} sheet`} aria-label="News">
      <header class="line">
        <h2>{back ? `News of turn ${turn - back}` : lines.length ? "News" : "No news"}</h2>
        {back > 0 && (
          <Button label="Later news" look="icon" small onPress={page(-1)}>
            ›
          </Button>
        )}
        {turn - back > earliest && (
          <Button label="Earlier news" look="icon" small onPress={page(1)}>
            ‹
          </Button>
        )}
        <Button
          label={isFolded ? "Unfold the news" : "Fold the news"}
          look="icon"
          small
          shortcut="d"
          onPress={() => setFolded(!isFolded)}
        >
          {isFolded ? lines.length : "−"}
        </Button>
      </header>
      <ul aria-live="polite" hidden={isFolded || lines.length === 0}>
        {lines.map((group) => (
          <Line key={`${turn - back} ${group[0] && subjectOf(group[0])}`} group={group} />
        ))}
      </ul>
    </section>
  );
}

function Line({ group }: { group: Message[] }) {
  const [isOpen, setOpen] = useState(false);
  const rank = group[0]?.rank ?? 0;
  const subject = group[0]?.settlement
    ? "settlement"
    : (screenFor(group[0]?.topic)?.icon ?? "compass");
  const icon = rank >= URGENT ? "warning" : subject;
  return (
    <li class={rank >= URGENT ? css.urgent : rank >= NOTABLE ? css.notable : ""}>
      <Icon id={icon} />
      <div>
        {group.slice(0, isOpen ? undefined : 1).map((message) => (
          <button key={message.text} type="button" onClick={() => visit(message)}>
            {message.text}
          </button>
        ))}
      </div>
      {group.length > 1 && (
        <Button
          label={isOpen ? "Show less" : `Show ${group.length - 1} more`}
          look="quiet"
          small
          onPress={() => setOpen(!isOpen)}
        >
          {isOpen ? "−" : `+${group.length - 1}`}
        </Button>
      )}
    </li>
  );
}

function screenFor(topic = "") {
  return inUse(SCREENS).find(({ id }) => id === topic);
}

function visit({ tile, settlement, topic }: Message): void {
  const screen = screenFor(topic);
  if (tile !== NOWHERE) showOnMap(tile);
  if (settlement) openScreen("colony", { settlement });
  else if (tile === NOWHERE && screen) openScreen(screen.id);
}
