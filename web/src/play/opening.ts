// Puts the right game on the table when the page opens, and keeps it in step with other tabs.
import { effect } from "@preact/signals";
import { ask, nextTask, think } from "../engine/engine.ts";
import { causeOf, NotFetched } from "../engine/python.ts";
import type { Scene } from "../engine/types.ts";
import { FIRST_LOOK, loadGame, lookOf } from "../games/registry.ts";
import { fetchedInWords, Missing } from "../offline/fetched.ts";
import { silent } from "../storage/database.ts";
import type { Entry } from "../storage/entries.ts";
import { freshId, isObject } from "../storage/local.ts";
import { begunOf, findNewest, restoredPlace } from "../storage/progress.ts";
import {
  findSave,
  flush,
  forget,
  isOurs,
  listeners,
  markSeen,
  newestSaves,
} from "../storage/saves.ts";
import { settings } from "../storage/settings.ts";
import { keepUnreadable } from "../storage/upkeep.ts";
import { t } from "../words/format.ts";
import { visit } from "../words/language.ts";
import { dismiss, notify, say, warn } from "../words/notices.ts";
import { dealWith, switchBack, takeUp } from "./dealing.ts";
import { takeDeal } from "./deals.ts";
import { keptScene, starter } from "./early.ts";
import { begin, isReady } from "./input-queue.ts";
import { command, keepTime, opening, position, scene, showEarly } from "./table.ts";

const FIRST_GAME = FIRST_LOOK.emptyTable.game;
/** On a game's own page, that game is opened in place of the one last played. */
const PAGE_GAME = location.search ? undefined : visit?.game;

interface LastSave {
  entry: Entry;
  /** The game that a restore found under way, which may take its place. */
  restored?: Entry;
}

/** This tab's own game if it is being reloaded, and otherwise the one last played. */
async function findLast(id: unknown): Promise<LastSave | undefined> {
  // What a closed tab left in its journal is stored first, or found to be out of date.
  await flush();
  const isWanted = ({ game }: Entry) => game === PAGE_GAME;
  const newest = PAGE_GAME ? await findNewest(isWanted) : (await newestSaves(1))[0];
  const own = typeof id === "string" && (await findSave(id));
  if (own) return { entry: own };
  return newest && { entry: newest, restored: await restoredPlace(newest.game) };
}

/** The starter that is on the table before the engine has dealt it. */
let promised: [which: number, scene: Scene] | undefined;

async function showKept(): Promise<void> {
  const kept = location.search ? undefined : keptScene();
  if (!kept || kept.view.game !== (PAGE_GAME ?? kept.view.game)) return;
  await loadGame(kept.view.game);
  showEarly(kept, "none");
}

const wantsStarter = () => settings.peek().deals === "winnable";

/** Finds the game to open, and meanwhile draws as much of it as can be had without the engine. */
export async function lastSave(): Promise<LastSave | undefined> {
  const own = isObject(history.state) && history.state.game;
  // Only the engine can read a link, but a guess lets its game arrive while the engine does.
  loadGame(new URLSearchParams(location.search).get("game") ?? PAGE_GAME ?? FIRST_GAME).catch(
    () => {},
  );
  const [last] = await Promise.all([findLast(own), showKept()]);
  const game = last?.entry.game ?? PAGE_GAME ?? FIRST_GAME;
  const drawTable = () => {
    if (!scene.peek()) opening.value = { table: lookOf(game).emptyTable };
  };
  if (!last && game === FIRST_GAME && !location.search && !scene.peek() && wantsStarter()) {
    promised = starter();
    showEarly(promised[1], "deal");
  }
  if (game === FIRST_GAME) drawTable();
  await loadGame(game);
  drawTable();
  return last;
}

function resume(entry: Entry, motion: "none" | "glide"): boolean {
  try {
    command("resume", motion, entry.save, entry.at);
    markSeen(entry);
    return true;
  } catch (fault) {
    // Not only refusals: a save that trips the engine would otherwise stop every later visit.
    void keepUnreadable(entry.id, entry, causeOf(fault));
    return false;
  }
}

/** For a game that a link has taken the place of. */
export function offerWayBack(left: Scene | null): void {
  if (!left?.begun || left.result?.won) return;
  const notice = notify(t("notice-link-opened"), {
    label: t("notice-go-back"),
    run: () => void takeUp(left.id),
  });
  effect(() => {
    if (scene.value?.begun) dismiss(notice);
  });
}

/** Tried apart first, so that a bad link leaves even the choice of game alone. */
async function tried(query: string): Promise<string> {
  try {
    ask("study.try_link", query);
    return query;
  } catch (fault) {
    if (!(fault instanceof NotFetched)) throw fault;
    return think("opponents.with_replies", query);
  }
}

async function openLink(query: string): Promise<void> {
  const before = scene.peek();
  try {
    if (ask("study.is_challenge", query)) {
      const { openChallenge } = await fetchedInWords(() => import("./challenges.ts"));
      return offerWayBack(await openChallenge(query));
    }
    const [game, rules] = ask("study.game_and_rules_in", query);
    if (!game) return;
    await loadGame(game);
    const whole = await tried(query);
    const deal = rules ? await takeDeal(game, rules) : { number: 1, grade: null };
    const hasOwn = before && (before.view.game === game || (await switchBack(game)));
    const left = hasOwn ? scene.peek() : null;
    const opened = command("open_link", "none", freshId(), whole, deal.number, deal.grade);
    if (!opened && !hasOwn) await dealFirst(game);
    if (opened) offerWayBack(left);
  } catch (fault) {
    // The link is good, and must still be there to try again.
    if (fault instanceof Missing) throw fault;
    notify(t("notice-bad-link", { cause: causeOf(fault), hadGame: Boolean(before) }));
  }
}

async function dealFirst(game: string): Promise<void> {
  await loadGame(game);
  if (game !== FIRST_GAME || !wantsStarter()) return dealWith(game, {});
  const [which, { id }] = promised ?? starter();
  command("deal_starter", "deal", id, which);
}

/** A deal that stands in for a game that the store hasn't given up mustn't take its place. */
function awaitTheStore(): void {
  const standIn = scene.peek();
  if (standIn) forget(standIn.id);
  silent.subscribe(async (isSilent) => {
    if (isSilent || scene.peek() !== standIn) return;
    const last = await findLast(undefined);
    if (last) await loadGame(last.entry.game);
    if (last && scene.peek() === standIn) resume(begunOf(last.entry, last.restored), "none");
  });
}

export async function openTable(last: LastSave | undefined): Promise<void> {
  const [wasSilent, early] = [silent.peek(), position.peek()];
  const resumed = last && resume(begunOf(last.entry, last.restored), "none");
  if (!resumed && !promised) scene.value = null;
  if (location.search) await openLink(location.search);
  if (promised || !scene.peek()) {
    await dealFirst(PAGE_GAME ?? FIRST_GAME);
    if (wasSilent) awaitTheStore();
  }
  // Dealing and drawing in one stretch would hold up a slow phone.
  if (opening.peek()) await nextTask();
  opening.value = null;
  begin(early === position.peek());
}

let remembered: string | undefined;
effect(() => {
  // Without the link's query, a reload resumes the game as it now is.
  const now = opening.value ? undefined : scene.value;
  if (!now || now.id === remembered) return;
  // A game's page becomes the next game's, so that its address is still the one to keep or share.
  const folder = visit?.game ? `../${now.view.game}/` : location.pathname;
  history.replaceState({ ...history.state, game: now.id }, "", folder);
  if (visit?.game) visit.game = now.view.game;
  document.title = visit?.game ? t("page-title", { title: now.title }) : t("page-home-title");
  remembered = now.id;
});

/** Shows the stored version of this game, if something else has changed it or moved it to `id`. */
export async function follow(news = t("store-moved-on"), id?: string) {
  const before = isReady.peek() ? scene.peek() : null;
  const entry = before && (await findSave(id ?? before.id));
  if (!entry || (entry.id === before.id && isOurs(entry)) || scene.peek() !== before) return;
  if (resume(entry, "glide") && scene.peek()?.moves !== before.moves) say(news);
}

listeners.storedElsewhere = (id, movedTo) =>
  id === scene.peek()?.id && void follow(undefined, movedTo);

listeners.conflict = (id) => {
  if (id !== scene.peek()?.id) return false;
  command("fork", "none", freshId());
  warn(t("store-conflict"));
  return true;
};

const catchUp = () => void flush().then(() => follow());

// A page on its way out only journals: it may be frozen before the store could answer.
addEventListener("pagehide", keepTime);
addEventListener("pageshow", catchUp);
document.addEventListener("visibilitychange", () => (document.hidden ? keepTime() : catchUp()));
silent.subscribe((isSilent) => isSilent || (scene.peek() && catchUp()));
