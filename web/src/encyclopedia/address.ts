import type { Article } from "../api/schema";

export function chaptersOf(articles: Article[]): string[] {
  return [...new Set(articles.map(({ chapter }) => chapter))];
}

/** Two chapters may each have a page on one topic. A chapter's number holds in any language. */
export function addressOf(page: Article, chapters: string[]) {
  return { topic: page.id, tab: String(chapters.indexOf(page.chapter) + 1) };
}

export function pageAt(articles: Article[], topic?: string, tab?: string): Article | undefined {
  const chapter = chaptersOf(articles)[Number(tab) - 1];
  const onTopic = articles.filter(({ id }) => id === topic);
  return onTopic.find((page) => page.chapter === chapter) ?? onTopic[0] ?? articles[0];
}
