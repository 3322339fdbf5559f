import { plain } from "../ui/plain";

export interface Named {
  name: string;
  /** What it is or where it stands, which tells apart things of one name. */
  place: string;
  isRefused?: boolean;
}

/** Those that hold every word: first the name itself, then names that begin so, then the rest. */
export function matching<Each extends Named>(finds: Each[], query: string): Each[] {
  const typed = plain(query).trim();
  const words = typed.split(/\s+/);
  const holdsAll = (text: string) => words.every((word) => text.includes(word));
  const rankOf = (find: Each) => {
    const name = plain(find.name);
    const tests = [
      name === typed,
      name.startsWith(typed),
      holdsAll(name),
      holdsAll(`${name} ${plain(find.place)}`),
    ];
    const rank = tests.indexOf(true);
    return rank >= 0 && find.isRefused ? rank + tests.length : rank;
  };
  return finds
    .map((find) => ({ find, rank: rankOf(find) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ find }) => find);
}
