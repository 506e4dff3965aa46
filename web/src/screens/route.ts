// Which screen lies over the table.
import { effect, signal } from "@preact/signals";
import { covered, scene } from "../play/table.ts";

export type ScreenName =
  | "menu"
  | "games"
  | "daily"
  | "deal"
  | "statistics"
  | "review"
  | "replay"
  | "sheet"
  | "share"
  | "settings"
  | "backup"
  | "help"
  | "keys";

/** The screens that are open, the top one last. `subject` is the game to review or replay. */
export const trail = signal<{ name: ScreenName; subject?: string }[]>([]);

export function openScreen(name: ScreenName, subject?: string): void {
  if (scene.peek()) trail.value = [...trail.peek(), { name, subject }];
}

export function backOneScreen(): void {
  trail.value = trail.peek().slice(0, -1);
}

export function closeScreens(): void {
  trail.value = [];
}

effect(() => {
  covered.value = trail.value.length > 0;
});
