// What the player can do in a game, whether by button, key or touch.
import type { Moves } from "../board/hand.ts";
import { takeUp } from "./dealing.ts";
import { finish } from "./finish.ts";
import { attempt, catchUp, position, scene } from "./table.ts";
import { offerTidying, tidies } from "./tidying.ts";
import { inTime, playWaiting, whenReady } from "./turns.ts";

const move = (name: string, touched: unknown, isShown = false) =>
  inTime(() => attempt(name, "glide", touched, tidies.peek()) && offerTidying(), isShown);

export const moves: Moves = {
  play: (choices, isShown) => move("play", choices, isShown),
  redirect: (picks) => move("redirect", picks),
  sendHome: (piece) => move("send_home", piece),
  sendAllHome: () => whenReady(() => attempt("send_all_home", "glide")),
  playBest: (piece) => move("play_best", piece),
  catchUp() {
    playWaiting();
    catchUp();
  },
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
