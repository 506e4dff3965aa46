// Everything that the player can do to the game, whether by button, key or touch.
import type { Moves } from "../board/hand.ts";
import { Refusal } from "../engine/python.ts";
import type { Rules, Scene } from "../engine/types.ts";
import { freshId } from "../storage/local.ts";
import { findSave, markSeen } from "../storage/saves.ts";
import { settings } from "../storage/settings.ts";
import { finish } from "./background.ts";
import { notify, say } from "./messages.ts";
import { attempt, catchUp, command, scene } from "./table.ts";

const LAST_DEAL = 2 ** 31 - 1;

export const anyDeal = () => 1 + ((crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) % LAST_DEAL);

const move = (name: string, touched: unknown) =>
  attempt(name, "glide", touched, settings.peek().safeHome) !== null;

export const moves: Moves = {
  play: (choices) => move("play", choices),
  sendHome: (piece) => move("send_home", piece),
  playBest: (piece) => move("play_best", piece),
  catchUp,
};

function replaceGame(begin: (left: Scene) => Scene | null): void {
  const left = scene.peek();
  const next = left && begin(left);
  if (!left || !next) return;
  if (next.id === left.id) say(next.said);
  else if (left.begun && !left.result?.won) say(`${next.said} Undo brings back the last one.`);
}

export function newGame(): void {
  replaceGame(({ view }) => attempt("deal", "deal", freshId(), view.game, view.rules, anyDeal()));
}

/** A bad deal number is thrown as a refusal, for the form to show. */
export function dealWith(rules: Rules, deal: string | number): void {
  replaceGame(({ view }) => command("deal", "deal", freshId(), view.game, rules, deal));
}

export function restart(): void {
  replaceGame(() => attempt("restart", "deal", freshId()));
}

export async function takeUp(id: string): Promise<void> {
  const from = scene.peek()?.id;
  const entry = await findSave(id);
  // A second press may have got there first.
  if (scene.peek()?.id !== from || id === from) return;
  if (!entry) return say("That game is no longer stored");
  try {
    markSeen(entry);
    command("take_up", "none", entry.save);
    say("Back to your earlier game");
  } catch (fault) {
    if (!(fault instanceof Refusal)) throw fault;
    notify(`That game couldn't be opened. ${fault.message}.`);
  }
}

export function undo(): void {
  const { undoGoesBack, previous } = scene.peek() ?? {};
  if (undoGoesBack && previous) void takeUp(previous);
  else attempt("undo", "glide");
}

export function redo(): void {
  attempt("redo", "glide");
}

export function hint(): void {
  const next = attempt("hint", "none");
  if (next) say(next.said, true);
}

export async function autoComplete(): Promise<void> {
  const asked = scene.peek();
  const line = await finish();
  // An undo or a second press may have come while the search ran.
  if (line && scene.peek() === asked) attempt("complete", "glide", line);
}
