// Which save is each game's game in progress.
import { ask } from "../engine/engine.ts";
import { read, write } from "./database.ts";
import type { Entry } from "./entries.ts";
import { parsed } from "./local.ts";
import { allSaves, findSave, newestSaves } from "./saves.ts";

// Most games have been played lately, and reading every save takes a while after years of play.
const LATELY = 30;

export const progressOf = ({ save }: Entry) => ask("study.progress", save);

const keyOf = (game: string) => `in progress ${game}`;

/** The newest save that passes the test. */
export const findNewest = async (test: (entry: Entry) => unknown) =>
  (await newestSaves(LATELY)).find(test) ?? (await allSaves()).find(test);

/** The game that a restore has found under way. It stands until a newer one is. */
export async function restoredPlace(game: string): Promise<Entry | undefined> {
  const id = await read((stores) => stores.objectStore("cache").get(keyOf(game))).catch(() => {});
  return typeof id === "string" ? findSave(id) : undefined;
}

export const begunOf = (newest: Entry, restored: Entry | undefined) =>
  restored && progressOf(newest)?.underWay === false && progressOf(restored)?.underWay
    ? restored
    : newest;

/** An untouched deal that replaced no game: it may have been dealt while the store was silent. */
function isStandIn({ save }: Entry): boolean {
  const { attempt } = (parsed(save) ?? {}) as { attempt?: Record<string, unknown> };
  return attempt?.previous === null && attempt.made === 0;
}

export async function inProgress(game: string, find = findNewest): Promise<Entry | undefined> {
  const newest = await find((entry) => entry.game === game);
  if (!newest) return undefined;
  const hidden =
    isStandIn(newest) && (await find((entry) => entry.game === game && !isStandIn(entry)));
  return begunOf(begunOf(newest, hidden || undefined), await restoredPlace(game));
}

/** After a restore, a deal that one device never touched mustn't hide the other's game. */
export async function notePlaces(stored: Entry[]): Promise<void> {
  const saves = await allSaves();
  for (const game of new Set(stored.map((entry) => entry.game))) {
    const begun = saves.find((entry) => entry.game === game && progressOf(entry)?.underWay);
    if (begun) await write((stores) => stores.objectStore("cache").put(begun.id, keyOf(game)));
  }
}
