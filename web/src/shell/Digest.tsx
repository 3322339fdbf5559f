import { useEffect, useState } from "preact/hooks";
import { useMessages } from "../api";
import type { Message } from "../api/schema";
import { NOWHERE } from "../map/atlas";
import { SCREENS } from "../screens";
import { Button, Icon, isPhone, openScreen, showOnMap, t, useGroup } from "../ui";
import { inUse } from "../ui/catalog";
import css from "./Digest.module.css";
import { linesOf, NOTABLE, newsOf, subjectOf, URGENT } from "./news";

export function Digest(props: { turn: number }) {
  const messages = useMessages() ?? [];
  // One who waits for friends reads the next turn's news as it comes.
  const turn = Math.max(props.turn, messages.at(-1)?.turn ?? 0);
  const [isFolded, setFolded] = useState(isPhone.peek());
  useEffect(() => setFolded(isPhone.value), [isPhone.value]);
  const [paging, setPaging] = useState({ turn, back: 0 });
  const back = paging.turn === turn ? paging.back : 0;
  const earliest = messages[0]?.turn ?? turn;
  const lines = linesOf(newsOf(messages, turn - back));
  const box = useGroup<HTMLElement>();
  // Folded on a phone, it is one line: the weightiest news, and how much more there is.
  const isBrief = isFolded && isPhone.value;
  const headline = isBrief ? lines[0]?.[0] : undefined;
  if (messages.length === 0) return null;
  const page = (by: number) => () => setPaging({ turn, back: back + by });
  return (
    <section
      ref={box}
      class={`${css.digest} sheet`}
      data-brief={isBrief || undefined}
      data-unfolded={!isFolded || undefined}
      aria-label={t("shell-news")}
    >
      <header class="line">
        <h2 class={isBrief ? "unseen" : ""}>
          {back
            ? t("shell-news-of", { turn: String(turn - back) })
            : lines.length
              ? t("shell-news")
              : t("shell-no-news")}
        </h2>
        {headline && (
          <button
            type="button"
            class={`${css.headline} ${headline.rank >= URGENT ? "bad" : ""}`}
            onClick={() => setFolded(false)}
          >
            <span aria-live="polite">{headline.text}</span>
          </button>
        )}
        {!isBrief && back > 0 && (
          <Button label={t("shell-later-news")} look="icon" small onPress={page(-1)}>
            ›
          </Button>
        )}
        {!isBrief && turn - back > earliest && (
          <Button label={t("shell-earlier-news")} look="icon" small onPress={page(1)}>
            ‹
          </Button>
        )}
        <Button
          label={isFolded ? t("shell-unfold-news") : t("shell-fold-news")}
          look="icon"
          small
          shortcut="d"
          onPress={() => setFolded(!isFolded)}
        >
          {isBrief && <Icon id="digest" />}
          {isFolded ? lines.length : "−"}
        </Button>
      </header>
      <ul aria-live="polite" hidden={isFolded || lines.length === 0}>
        {lines.map((group) => (
          <Line
            key={`${turn - back} ${group[0] && subjectOf(group[0])}`}
            group={group}
            onVisit={() => isPhone.peek() && setFolded(true)}
          />
        ))}
      </ul>
    </section>
  );
}

function Line({ group, onVisit }: { group: Message[]; onVisit: () => void }) {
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
          <button
            key={message.text}
            type="button"
            onClick={() => {
              onVisit();
              visit(message);
            }}
          >
            {message.text}
          </button>
        ))}
      </div>
      {group.length > 1 && (
        <Button
          label={isOpen ? t("shell-show-less") : t("shell-show-more", { count: group.length - 1 })}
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
