import { useState } from "preact/hooks";
import { useMessages } from "../api";
import type { Message } from "../api/schema";
import { NOWHERE } from "../map/atlas";
import { SCREENS } from "../screens";
import { Button, Icon, openScreen, showOnMap } from "../ui";
import { inUse } from "../ui/catalog";
import css from "./Digest.module.css";

const NOBODY = -1;
const URGENT = 3;
const NOTABLE = 2;

/** What is said in the same words twice in a turn, or turn after turn, is news only once. */
function newsOf(messages: Message[], turn: number): Message[] {
  const heard = new Set(
    messages
      .filter((each) => each.turn === turn - 1 && each.rank < NOTABLE)
      .map(({ text }) => text),
  );
  return messages.filter((message) => {
    if (message.turn !== turn || heard.has(message.text)) return false;
    if (message.rank < NOTABLE) heard.add(message.text);
    return true;
  });
}

function subjectOf({ settlement, nation = NOBODY, kind }: Message): string {
  if (settlement) return `settlement ${settlement}`;
  return nation === NOBODY ? kind : `nation ${nation}`;
}

/** One line for each settlement, nation and other kind of news, the weightiest first. */
function linesOf(messages: Message[]): Message[][] {
  const groups = new Map<string, Message[]>();
  for (const message of messages.toReversed().sort((a, b) => b.rank - a.rank)) {
    const topic = subjectOf(message);
    groups.set(topic, [...(groups.get(topic) ?? []), message]);
  }
  return [...groups.values()];
}

export function Digest({ turn }: { turn: number }) {
  const messages = useMessages() ?? [];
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
  return inUse(SCREENS).find(({ topics }) => topics?.includes(topic));
}

function visit({ tile, settlement, topic }: Message): void {
  const screen = screenFor(topic);
  if (tile !== NOWHERE) showOnMap(tile);
  if (settlement) openScreen("colony", { settlement });
  else if (tile === NOWHERE && screen) openScreen(screen.id);
}
