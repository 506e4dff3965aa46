// Each game's "How to play", from its folder's guide.tsx.
import type { ComponentType } from "preact";
import { fetched } from "../offline/fetched.ts";
import type { Switch } from "../storage/settings.ts";

export interface Guide {
  Rules: ComponentType;
  Advice: ComponentType;
  /** Each a question and its answer. */
  questions: string[][];
  /** Each some keys and what they do. */
  keys: string[][];
  /** How cards are played, where that isn't by moving them from pile to pile. */
  handling?: { touch: string[]; enter: string };
  /** What following hints leads to, where that isn't the usual. */
  hinting?: string;
  /** The settings that only some games heed, each with its label and a line about it here. */
  switches?: Partial<Record<Switch, [string, string?]>>;
  lacks?: ("Auto Complete" | "hidden pieces" | "picking up")[];
}

const GUIDES = import.meta.glob<Guide>("./*/guide.tsx", { import: "guide" });

export const guideOf = (game: string) =>
  fetched(GUIDES[`./${game}/guide.tsx`]?.() as Promise<Guide>);
