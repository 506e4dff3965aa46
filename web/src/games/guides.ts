// The registry of each game's "How to play".
import type { ComponentType } from "preact";
import { guide as klondike } from "./klondike/guide.tsx";

export interface Guide {
  Rules: ComponentType;
  Advice: ComponentType;
  /** Each a question and its answer. */
  questions: string[][];
  /** Each some keys and what they do. */
  keys: string[][];
}

const GUIDES: Record<string, Guide> = { klondike };

export const guideOf = (game: string): Guide => GUIDES[game] ?? klondike;
