import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useView } from "../api";
import type { Article } from "../api/schema";
import {
  Button,
  Empty,
  Group,
  hasKeyboard,
  Icon,
  isSmall,
  Name,
  Screen,
  type ScreenProps,
  Select,
  t,
  turnScreen,
  useGroup,
  useKey,
} from "../ui";
import { outlineOf } from "../ui/glyphs";
import { addressOf, chaptersOf, pageAt } from "./address";
import css from "./encyclopedia.module.css";
import { search } from "./search";

export function EncyclopediaScreen({ topic, tab }: ScreenProps) {
  const articles = useView("encyclopedia");
  if (!articles) return null;
  const open = pageAt(articles, topic, tab);
  return (
    <Screen
      title={t("encyclopedia-title")}
      icon="encyclopedia"
      subtitle={t("encyclopedia-subtitle")}
      class={css.encyclopedia}
    >
      <Book articles={articles} open={open} byLink={!tab} isAsked={Boolean(topic)} />
    </Screen>
  );
}

interface BookProps {
  articles: Article[];
  open?: Article;
  byLink: boolean;
  /** The address names the page. */
  isAsked: boolean;
}

function Book({ articles, open, byLink, isAsked }: BookProps) {
  // An upright phone shows either the page or the contents.
  const [isReading, setReading] = useState(isAsked);
  const [query, setQuery] = useState("");
  const chapters = chaptersOf(articles);
  const setOpen = (page?: Article) => page && turnScreen(addressOf(page, chapters));
  useLayoutEffect(() => {
    if (!byLink) return;
    setQuery("");
    setReading(isAsked);
  }, [open, byLink, isAsked]);
  const searchBox = useRef<HTMLInputElement>(null);
  const list = useGroup<HTMLUListElement>();
  useKey("/", () => searchBox.current?.focus());
  useEffect(
    () => list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" }),
    [open, isReading],
  );

  const listed = query.trim()
    ? search(articles, query)
    : articles.filter(({ chapter }) => chapter === open?.chapter);
  const type = (typed: string) => {
    setQuery(typed);
    setOpen(search(articles, typed)[0] ?? open);
  };
  const toResults = (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== "ArrowDown") return;
    event.preventDefault();
    list.current?.querySelector("button")?.focus();
  };
  const turnTo = (chapter: string) => {
    setQuery("");
    setOpen(articles.find((article) => article.chapter === chapter));
  };
  return (
    <>
      <div class={`stack ${css.chapters}`} data-reading={isReading}>
        <input
          ref={searchBox}
          type="search"
          aria-label={t("encyclopedia-search")}
          placeholder={t("encyclopedia-search") + (hasKeyboard.value ? "  /" : "")}
          onKeyDown={toResults}
          value={query}
          onInput={(event) => type(event.currentTarget.value)}
        />
        {isSmall.value ? (
          <Select
            label={t("encyclopedia-chapters")}
            value={open?.chapter ?? ""}
            options={chapters.map((chapter) => ({ value: chapter, label: chapter }))}
            onPick={turnTo}
          />
        ) : (
          <Group label={t("encyclopedia-chapters")} class={`stack ${css.chapterList}`}>
            {chapters.map((chapter) => (
              <Button
                key={chapter}
                label={chapter}
                look="quiet"
                small
                pressed={!query && chapter === open?.chapter}
                onPress={() => turnTo(chapter)}
              />
            ))}
          </Group>
        )}
      </div>
      <div class={css.entries}>
        {listed.length === 0 && <Empty>{t("encyclopedia-nothing-found")}</Empty>}
        <ul ref={list} aria-label={t("encyclopedia-pages")}>
          {listed.map((article) => (
            <li key={`${article.chapter} ${article.id}`}>
              <button
                type="button"
                class="line"
                aria-current={article === open}
                onClick={() => {
                  setOpen(article);
                  setReading(true);
                }}
              >
                <Icon id={article.icon} />
                {article.title}
              </button>
            </li>
          ))}
        </ul>
      </div>
      <Button
        label={t("encyclopedia-contents")}
        icon="search"
        class={css.back}
        onPress={() => setReading(false)}
      />
      {open && <Page article={open} />}
    </>
  );
}

function Page({ article }: { article: Article }) {
  const page = useGroup<HTMLElement>();
  useLayoutEffect(() => void page.current?.scrollTo(0, 0), [article]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <article ref={page} class={css.page} tabIndex={0}>
      <header class="line">
        <span class={css.vignette}>
          <Icon id={article.icon} size={4.5} />
        </span>
        <div>
          <p class="muted">{article.chapter}</p>
          <h2>{article.title}</h2>
        </div>
      </header>
      <div class="prose">
        {article.paragraphs.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </div>
      <dl>
        {article.facts.map(({ label, mentions }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd class="row">
              {mentions.map(({ text, topic }) => (
                <span key={text + topic} class="with-icon">
                  {text}
                  {topic && <Name id={topic} icon={Boolean(outlineOf(topic))} tabbable />}
                </span>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </article>
  );
}
