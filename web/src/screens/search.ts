// Finding a game by what a player calls it.
import type { Rules } from "../engine/types.ts";
import type { Thumbnail } from "./thumbnail.ts";

export interface Listing {
  name: string;
  title: string;
  line: string;
  /** How long it takes, and how much is skill. */
  facts: string;
  /** What else it is known as, with commas between. */
  names: string;
  /** Its presets, after the usual one. */
  ways: { title: string; rules: Rules }[];
  thumbnail: Thumbnail;
}

export interface Family {
  title: string;
  keywords: string;
  games: Listing[];
}

export interface Match {
  game: Listing;
  /** The other name that it was found by. */
  called?: string;
  /** The rules that go by that name, if they aren't the usual ones. */
  rules?: Rules;
}

const wordsOf = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    // Katakana is typed as hiragana, and only then converted.
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .replace(/[\p{M}'‘’ʼ`´]/gu, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The best first. With nothing to look for, the answer is undefined. */
export function search(families: Family[], query: string): Match[] | undefined {
  const typed = wordsOf(query);
  if (!query.trim()) return undefined;
  if (!typed.length) return [];
  // Spaces don't count, so that "free cell" and "blackhole" both find their games.
  const whole = typed.join("");
  const run = (text: string) => wordsOf(text).join("");
  const hasEachWord = (...texts: string[]) => {
    const words = texts.flatMap(wordsOf);
    return typed.every((part) => words.some((word) => word.startsWith(part)));
  };
  const games = families.flatMap((family) => family.games.map((game) => ({ game, family })));
  const found = new Map<Listing, Match>();
  const take = (test: (name: string, family: Family, game: Listing) => boolean, others = true) => {
    for (const { game, family } of games) {
      const named: Omit<Match, "game">[] = [
        {},
        ...(game.names.match(/[^, ][^,]*/g) ?? []).map((called) => ({ called })),
        ...game.ways.map(({ title, rules }) => ({ called: title, rules })),
      ].slice(0, others ? undefined : 1);
      const match = named.find(({ called }) => test(called ?? game.title, family, game));
      if (match && !found.has(game)) found.set(game, { game, ...match });
    }
  };
  take((name) => run(name) === whole, false);
  take((name) => run(name) === whole);
  take((name) => run(name).startsWith(whole), false);
  take((name) => hasEachWord(name), false);
  take((name) => run(name).startsWith(whole) || hasEachWord(name));
  // Chinese and Japanese have no spaces between words, and few letters to each.
  const isTelling = whole.length > 3 || /[\p{sc=Han}\p{sc=Hiragana}]/u.test(whole);
  take((name) => isTelling && run(name).includes(whole), false);
  take((name, { keywords }) => hasEachWord(name, keywords));
  take((name, family, { line, facts }) => hasEachWord(name, family.title, line, facts), false);
  return [...found.values()];
}
