// Puts the right game on the table when the page opens, and keeps it in step with other tabs.
import { effect } from "@preact/signals";
import { ask } from "../engine/engine.ts";
import { causeOf } from "../engine/python.ts";
import type { Rules } from "../engine/types.ts";
import { FIRST_LOOK, loadGame, lookOf } from "../games/registry.ts";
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
import { settings } from "../storage/settings.ts";
import { keepUnreadable } from "../storage/upkeep.ts";
import { dealWith, switchBack, takeUp } from "./dealing.ts";
import { anyDeal, takeDeal } from "./deals.ts";
import { dismiss, notify, say } from "./messages.ts";
import { command, keepTime, opening, scene } from "./table.ts";

const FIRST_GAME = FIRST_LOOK.emptyTable.game;

/** This tab's own game if it is being reloaded, and otherwise the one last played. */
export async function lastSave(): Promise<Entry | undefined> {
  const id: unknown = isObject(history.state) && history.state.game;
  // What a closed tab left in its journal is stored first, or found to be out of date.
  await flush();
  const [newest] = await newestSaves(1);
  const entry = (typeof id === "string" && (await findSave(id))) || newest;
  const game = entry?.game ?? FIRST_GAME;
  const drawTable = () => {
    opening.value = { table: lookOf(game).emptyTable };
  };
  if (game === FIRST_GAME) drawTable();
  await loadGame(game);
  drawTable();
  return entry;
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

async function openLink(query: string): Promise<void> {
  const before = scene.peek();
  try {
    const [game, rules] = ask<[string | null, Rules | null]>("study.wish_in", query);
    if (!game) return;
    await loadGame(game);
    // Tried apart first, so that a bad link leaves even the choice of game alone.
    ask("study.try_link", query);
    const deal = rules ? await takeDeal(game, rules) : { number: 1, grade: null };
    const hasOwn = before && (before.view.game === game || (await switchBack(game)));
    const left = hasOwn ? scene.peek() : null;
    const opened = command("open_link", "none", freshId(), query, deal.number, deal.grade);
    if (!opened && !hasOwn) await dealFirst(game);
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
      `That link can't be opened. ${causeOf(fault)}.${before ? " Your game is as it was." : ""}`,
    );
  }
}

async function dealFirst(game: string): Promise<void> {
  await loadGame(game);
  if (game !== FIRST_GAME || settings.peek().deals !== "winnable") return dealWith(game, {});
  command("deal_starter", "deal", freshId(), anyDeal());
}

export async function openTable(entry: Entry | undefined): Promise<void> {
  if (entry) resume(entry, "none");
  if (location.search) await openLink(location.search);
  if (!scene.peek()) await dealFirst(FIRST_GAME);
  opening.value = null;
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
