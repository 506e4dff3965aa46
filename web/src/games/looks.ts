// The registry of how each game is drawn.
import type { Look } from "../board/layout.ts";
import { klondike } from "./klondike/look.ts";

const LOOKS: Record<string, Look> = { klondike };

export const FIRST_LOOK = klondike;

export const lookOf = (game: string): Look => LOOKS[game] ?? FIRST_LOOK;
