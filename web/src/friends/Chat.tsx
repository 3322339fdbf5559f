import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { afterSitting } from "../api";
import { post, report } from "../api/http";
import type { Line, TableView } from "../api/schema";
import { language } from "../texts";
import { Button, Empty, onEnter, Panel, Select, t, useTip } from "../ui";
import css from "./friends.module.css";
import { chat, isChatOnShow } from "./hearing";
import { nameOfSitter, routeOf } from "./table";

const LONGEST_LINE = 500;

// Both outlast the screen, or a line meant for one could go to all after a look at the map.
const [draft, hearer] = [signal(""), signal("")];

function setText(text: string): void {
  draft.value = text;
}

function setTo(place: string): void {
  hearer.value = place;
}

afterSitting(() => {
  setText("");
  setTo("");
});

export function Chat({ table }: { table: TableView }) {
  const [text, to] = [draft.value, hearer.value];
  const log = useRef<HTMLDivElement>(null);
  const lines = chat.value ?? [];
  useLayoutEffect(() => {
    isChatOnShow.value = true;
    return () => {
      isChatOnShow.value = false;
    };
  }, []);
  useLayoutEffect(() => void log.current?.scrollTo(0, log.current.scrollHeight), [lines]);
  const say = () => {
    if (!text.trim()) return;
    setText("");
    post(routeOf("/chat"), { text, to: to ? Number(to) : null }).catch((error) => {
      setText(draft.peek() || text);
      report(error);
    });
  };
  const hearers = table.sitters
    .filter(({ place }) => place !== table.place)
    .map((each) => ({
      value: String(each.place),
      label: t("friends-to-one", { name: nameOfSitter(each) }),
    }));
  return (
    <Panel title={t("friends-chat")} class={css.chat}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={log} class={css.log} role="log" aria-label={t("friends-log")} tabIndex={0}>
        {lines.length === 0 && <Empty>{t("friends-silence")}</Empty>}
        {lines.map((line) => (
          <Said key={`${line.at}${line.text}`} line={line} table={table} />
        ))}
      </div>
      <div class={`row ${css.saying}`}>
        <Select
          label={t("friends-hearer")}
          value={to}
          options={[{ value: "", label: t("friends-to-all") }, ...hearers]}
          onPick={setTo}
        />
        <input
          aria-label={t("friends-your-words")}
          enterKeyHint="send"
          maxLength={LONGEST_LINE}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
          onKeyDown={onEnter(say)}
        />
        <Button label={t("friends-send")} onPress={say} />
      </div>
    </Panel>
  );
}

function Said({ line, table }: { line: Line; table: TableView }) {
  const when = useTip(new Date(line.at * 1000).toLocaleString(language));
  if (line.place === null) return <p class={css.announcement}>{line.text}</p>;
  const speaker = table.sitters[line.place];
  return (
    <p>
      <strong {...when}>
        <bdi>{line.name}</bdi>
      </strong>
      <span class="muted">
        {speaker && speaker.nation_name !== line.name && ` (${speaker.nation_name})`}
        {line.to !== null &&
          `, ${line.to === table.place ? t("friends-to-you-alone") : t("friends-to-one-alone", { name: line.to_name })}`}
        :{" "}
      </span>
      <bdi>{line.text}</bdi>
    </p>
  );
}
