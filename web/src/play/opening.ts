// Puts the right game on the table when the page opens, and keeps it in step with other tabs.
import { effect } from "@preact/signals";
import { causeOf } from "../engine/python.ts";
import { FIRST_LOOK } from "../games/looks.ts";
import { freshId, isObject } from "../storage/local.ts";
import {
  type Entry,
  findSave,
  flush,
  isOurs,
  listeners,
  markSeen,
  newestSaves,
} from "../storage/saves.ts";
import { keepUnreadable } from "../storage/upkeep.ts";
import { anyDeal, takeUp } from "./actions.ts";
import { dismiss, notify, say } from "./messages.ts";
import { command, keepTime, scene } from "./table.ts";

/** This tab's own game if it is being reloaded, and otherwise the one last played. */
export async function lastSave(): Promise<Entry | undefined> {
  const id: unknown = isObject(history.state) && history.state.game;
  // What a closed tab left in its journal is stored first, or found to be out of date.
  await flush();
  const [newest] = await newestSaves(1);
  return (typeof id === "string" && (await findSave(id))) || newest;
}

function resume(entry: Entry, motion: "none" | "glide"): boolean {
  try {
    command("resume", motion, entry.save);
    markSeen(entry);
    return true;
  } catch (fault) {
    // Not only refusals: a save that trips the engine would otherwise stop every later visit.
    void keepUnreadable(entry.id, entry, causeOf(fault));
    return false;
  }
}

function openLink(query: string): void {
  const left = scene.peek();
  try {
    const opened = command("open_link", "none", freshId(), query, anyDeal());
    if (!opened || !left?.begun || left.result?.won) return;
    const notice = notify("The link has opened. Your own game is kept.", {
      label: "Go back to it",
      run: () => void takeUp(left.id),
    });
    effect(() => {
      if (scene.value?.begun) dismiss(notice);
    });
  } catch (fault) {
    notify(
      `That link can't be opened. ${causeOf(fault)}.${left ? " Your game is as it was." : ""}`,
    );
  }
}

export function openTable(entry: Entry | undefined): void {
  if (entry) resume(entry, "none");
  if (location.search) openLink(location.search);
  if (!scene.peek()) command("deal", "deal", freshId(), FIRST_LOOK.emptyTable.game, {}, anyDeal());
  let remembered: string | undefined;
  effect(() => {
    // Without the link's query, a reload resumes the game as it now is.
    const game = scene.value?.id;
    if (game !== remembered) history.replaceState({ game }, "", location.pathname);
    remembered = game;
  });
}

/** Shows the stored version of this game, if something else has changed it. */
export async function follow(news = "This game has moved on in another tab"): Promise<void> {
  const before = scene.peek();
  const entry = before && (await findSave(before.id));
  if (!entry || isOurs(entry) || scene.peek() !== before) return;
  if (resume(entry, "glide") && scene.peek()?.moves !== before.moves) {
    say(news);
  }
}

listeners.storedElsewhere = (id) => id === scene.peek()?.id && void follow();

listeners.conflict = (id) => {
  if (id !== scene.peek()?.id) return false;
  command("fork", "none", freshId());
  notify("This game was changed elsewhere, perhaps in another tab. Both versions are kept.");
  return true;
};

addEventListener("pagehide", keepTime);
document.addEventListener("visibilitychange", () => (document.hidden ? keepTime() : void follow()));
