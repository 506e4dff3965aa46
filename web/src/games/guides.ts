// Each game's "How to play", from its folder's guide.tsx.
import type { ComponentType } from "preact";

export interface Guide {
  Rules: ComponentType;
  Advice: ComponentType;
  /** Each a question and its answer. */
  questions: string[][];
  /** Each some keys and what they do. */
  keys: string[][];
  /** How cards are played, where that isn't by moving them from pile to pile. */
  handling?: { touch: string[]; enter: string };
  /** What the solver does for the player, where that isn't the usual. */
  solving?: string[];
}

const GUIDES = import.meta.glob<Guide>("./*/guide.tsx", { import: "guide" });

export const guideOf = (game: string) => GUIDES[`./${game}/guide.tsx`]?.() as Promise<Guide>;
