import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { post, report } from "../api/http";
import type { Line, TableView } from "../api/schema";
import { Button, Empty, onEnter, Panel, Select } from "../ui";
import css from "./friends.module.css";
import { chat, isChatOnShow } from "./hearing";
import { nameOfSitter, routeOf } from "./table";

const LONGEST_LINE = 500;

export function Chat({ table }: { table: TableView }) {
  const [text, setText] = useState("");
  const [to, setTo] = useState("");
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
      setText((typed) => typed || text);
      report(error);
    });
  };
  const hearers = table.sitters
    .filter(({ place }) => place !== table.place)
    .map((each) => ({ value: String(each.place), label: `To ${nameOfSitter(each)}` }));
  return (
    <Panel title="Chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={log} class={css.log} role="log" aria-label="What has been said" tabIndex={0}>
        {lines.length === 0 && <Empty>Nobody has spoken yet.</Empty>}
        {lines.map((line) => (
          <Said key={`${line.at}${line.text}`} line={line} table={table} />
        ))}
      </div>
      <div class={`row ${css.saying}`}>
        <Select
          label="Who hears it"
          value={to}
          options={[{ value: "", label: "To all" }, ...hearers]}
          onPick={setTo}
        />
        <input
          aria-label="Your words"
          maxLength={LONGEST_LINE}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
          onKeyDown={onEnter(say)}
        />
        <Button label="Send" onPress={say} />
      </div>
    </Panel>
  );
}

function Said({ line, table }: { line: Line; table: TableView }) {
  if (line.place === null) return <p class={css.announcement}>{line.text}</p>;
  const [speaker, hearer] = [table.sitters[line.place], table.sitters[line.to ?? -1]];
  return (
    <p title={new Date(line.at * 1000).toLocaleString()}>
      <strong>
        <bdi>{line.name}</bdi>
      </strong>
      <span class="muted">
        {speaker && speaker.nation_name !== line.name && ` (${speaker.nation_name})`}
        {hearer && `, to ${line.to === table.place ? "you" : nameOfSitter(hearer)} alone`}:{" "}
      </span>
      <bdi>{line.text}</bdi>
    </p>
  );
}
