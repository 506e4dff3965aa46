// The words of any language but English, which is built in. boot.ts chooses it, and asks for its
// first words. build/translations.ts writes the files.
import type { Words } from "./format.ts";

export interface Translation {
  words: Words;
  /** The games whose words may be fetched alone. A file that has everything lists none. */
  games?: string[];
  /** Like the guides, these have a shape that only a higher layer knows. */
  starters?: unknown[];
  /** The shapes of its own letters for the court cards. */
  letters?: Record<string, [number, string]>;
  guides?: Record<string, unknown>;
}

/** What boot.ts has made of the address. */
export interface Visit {
  /** The site's own address, under which every page lies. */
  root: string;
  language: string;
  /** The game whose page this is. */
  game?: string;
  addressOf(language: string, part: string): string;
  first?: Translation;
}

export const visit = (globalThis as { visit?: Visit }).visit;

export const translation: Translation = visit?.first ?? { words: {} };

/** Before the first move, only the game on the table has its words fetched. */
export async function loadWords(game = ""): Promise<void> {
  if (!visit || !translation.games) return;
  const part = translation.games.includes(game) ? game : "all";
  const { words, ...rest } = await (await fetch(visit.addressOf(visit.language, part))).json();
  Object.assign(translation.words, words);
  Object.assign(translation, rest);
  if (translation.guides) translation.games = undefined;
}
