// Which screen lies over the table.
import { effect, signal } from "@preact/signals";
import { covered, scene } from "../play/table.ts";
import { isObject } from "../storage/local.ts";

export type ScreenName =
  | "menu"
  | "games"
  | "today"
  | "daily"
  | "deal"
  | "statistics"
  | "review"
  | "replay"
  | "sheet"
  | "recall"
  | "share"
  | "send"
  | "challenge"
  | "watch"
  | "settings"
  | "backup"
  | "help"
  | "lessons"
  | "puzzles"
  | "keys";

/** The screens that are open, the top one last. `subject` is what it is about, such as a game. */
export const openScreens = signal<{ name: ScreenName; subject?: string }[]>([]);

// Each screen has an entry in the browser's history, so that Back closes it. One that a button
// closes keeps its entry, to be used again: going back from a script could cancel a navigation.
const depthOf = (state: unknown) => (isObject(state) && Number(state.depth)) || 0;
let depth = depthOf(history.state);

export function openScreen(name: ScreenName, subject?: string): void {
  if (!scene.peek()) return;
  openScreens.value = [...openScreens.peek(), { name, subject }];
  if (depth < openScreens.peek().length)
    history.pushState({ ...history.state, depth: ++depth }, "");
}

/** In place of the top one, so that Back skips it. */
export function replaceScreen(name: ScreenName, subject?: string): void {
  openScreens.value = [...openScreens.peek().slice(0, -1), { name, subject }];
}

export function backOneScreen(): void {
  openScreens.value = openScreens.peek().slice(0, -1);
}

export function closeScreens(): void {
  openScreens.value = [];
}

addEventListener("popstate", ({ state }) => {
  const wentBack = depthOf(state) < depth;
  depth = depthOf(state);
  history.replaceState({ depth, game: scene.peek()?.id }, "");
  if (wentBack && covered.peek()) backOneScreen();
  else if (wentBack) history.go(-depth - 1);
});

effect(() => {
  covered.value = openScreens.value.length > 0;
});
