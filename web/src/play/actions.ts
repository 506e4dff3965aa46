// What the player can do in a game, whether by button, key or touch.
import type { Moves } from "../board/hand.ts";
import { settings } from "../storage/settings.ts";
import { takeUp } from "./dealing.ts";
import { finish } from "./finish.ts";
import { attempt, catchUp, position, scene } from "./table.ts";

const move = (name: string, touched: unknown) =>
  attempt(name, "glide", touched, settings.peek().safeHome) !== null;

export const moves: Moves = {
  play: (choices) => move("play", choices),
  sendHome: (piece) => move("send_home", piece),
  playBest: (piece) => move("play_best", piece),
  catchUp,
};

export function undo(): void {
  const { undoGoesBack, previous } = scene.peek() ?? {};
  if (undoGoesBack && previous) void takeUp(previous);
  else attempt("undo", "glide");
}

export function redo(): void {
  attempt("redo", "glide");
}

export async function autoComplete(): Promise<void> {
  const asked = position.peek();
  const line = await finish();
  // An undo or a second press may have come while the search ran.
  if (line && position.peek() === asked) attempt("complete", "glide", line);
}
