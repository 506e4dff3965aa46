// Each game's "How to play", as build/guides.ts compiles it from Markdown.
import type { Rules } from "../engine/types.ts";
import { fetched } from "../offline/fetched.ts";
import { translation } from "../words/language.ts";

/** The real rules play up to it, so it can't show a false position. */
export interface Diagram {
  deal: number;
  rules: Rules;
  moves: string;
  /** A legal move to point out. */
  next?: string;
  caption: string;
}

export interface Section {
  id?: string;
  title?: string;
  /** HTML, and diagrams among it. */
  blocks: (string | Diagram)[];
}

export interface Guide {
  /** Its rules are left to the rule book, and so are its controls, keys and front matter. */
  isDescribed: boolean;
  rules?: string[];
  sections: Section[];
  /** How pieces are played, where that isn't by moving cards from pile to pile. */
  controls: string[];
  /** Each a question and its answer. */
  questions: string[][];
  /** Each some keys and what they do. */
  keys: string[][];
  /** Which of the settings that only some games heed. */
  settings: string[];
  builds: string[];
  lacks: string[];
}

const GUIDES = import.meta.glob<Guide>("./*.md", {
  base: "../../../src/solitaire/words/en/guides",
  import: "default",
});

export const guideOf = async (game: string) =>
  (translation.guides?.[game] as Guide | undefined) ??
  fetched(GUIDES[`./${game}.md`]?.() as Promise<Guide>);
