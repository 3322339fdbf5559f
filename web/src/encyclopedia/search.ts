import type { Article } from "../api/schema";
import { nameOf } from "../ui/catalog";
import { plain } from "../ui/plain";

function wordsOf({ chapter, paragraphs, facts }: Article): string {
  const mentions = facts.flatMap((fact) =>
    fact.mentions.map(({ text, topic }) => text + nameOf(topic)),
  );
  return [chapter, ...paragraphs, ...mentions].join(" ");
}

/** The pages that hold every word of the query; first those whose titles do. */
export function search(articles: Article[], query: string): Article[] {
  const holdsAll = (text: string) =>
    plain(query)
      .split(/\s+/)
      .every((word) => plain(text).includes(word));
  const byTitle = articles
    .filter(({ title }) => holdsAll(title))
    .sort((a, b) => a.title.length - b.title.length);
  const byText = articles.filter((article) => holdsAll(`${article.title} ${wordsOf(article)}`));
  return [...new Set([...byTitle, ...byText])];
}
