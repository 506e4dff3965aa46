// One file with everything in it. The engine judges what is sound and what a restore should take.
import type { IDBPDatabase } from "idb";
import { think } from "../engine/engine.ts";
import { Refusal } from "../engine/python.ts";
import { allOrNothing, database, foreign } from "./database.ts";
import { freshId, isObject, keptLocally, parsed } from "./local.ts";
import { flush, isEntry, unconfirmedSaves } from "./saves.ts";
import { choose, chosen } from "./settings.ts";

const LARGEST_MB = 64;
// A save is replayed to check it, so few go to the engine at a time.
const BATCH = { saves: 5, results: 500 };
const KINDS = ["saves", "results"] as const;

type Kind = (typeof KINDS)[number];
type Lists = Record<Kind | "kept", unknown[]>;
export type Progress = (share: number) => void;

const idOf = (entry: unknown) => (isObject(entry) && typeof entry.id === "string" ? entry.id : "");

/** Asks the engine for a yes or no on every entry of both kinds, a batch at a time. */
async function judge(
  lists: Lists,
  progress: Progress,
  question: (kind: Kind, batch: unknown[]) => Promise<boolean[]>,
): Promise<Record<Kind, boolean[]>> {
  const answers: Record<Kind, boolean[]> = { saves: [], results: [] };
  const batches = KINDS.reduce((sum, kind) => sum + Math.ceil(lists[kind].length / BATCH[kind]), 0);
  let done = 0;
  for (const kind of KINDS) {
    for (let start = 0; start < lists[kind].length; start += BATCH[kind]) {
      answers[kind].push(...(await question(kind, lists[kind].slice(start, start + BATCH[kind]))));
      progress(++done / batches);
    }
  }
  return answers;
}

async function everythingStored(): Promise<Lists> {
  await flush();
  const db = await database();
  const all = async (store: string): Promise<unknown[]> => (await db?.getAll(store)) ?? [];
  const waiting = unconfirmedSaves();
  const confirmed = (entry: unknown) => !waiting.some(({ id }) => id === idOf(entry));
  const kept = [...(await all("kept")), ...keptLocally()];
  for (const store of foreign?.objectStoreNames ?? []) {
    kept.push({ version: foreign?.version, store, values: await foreign?.getAll(store) });
  }
  return {
    saves: [
      ...(await all("saves")).filter(confirmed),
      ...waiting.map(({ id, game, at, save }) => ({ id, game, at, save })),
    ],
    results: [
      ...(await all("results")).filter(confirmed),
      ...waiting.flatMap((entry) => entry.result ?? []),
    ],
    kept,
  };
}

export async function makeBackup(progress: Progress): Promise<Blob> {
  const lists = await everythingStored();
  const sound = await judge(lists, progress, (kind, batch) =>
    think("backup.readable", kind, batch),
  );
  for (const kind of KINDS) {
    lists.kept = lists.kept.concat(lists[kind].filter((_, place) => !sound[kind][place]));
    lists[kind] = lists[kind].filter((_, place) => sound[kind][place]);
  }
  lists.kept = [...new Map(lists.kept.map((entry) => [JSON.stringify(entry), entry])).values()];
  const backup = { ...(await think<object>("backup.heading")), settings: chosen.value, ...lists };
  return new Blob([JSON.stringify(backup)], { type: "application/json" });
}

/** UTF-8 or UTF-16, with a byte-order mark or without: JSON begins with an ASCII character. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  let encoding = "utf-8";
  if (first === 0xff || second === 0) encoding = "utf-16le";
  else if (first === 0xfe || first === 0) encoding = "utf-16be";
  return new TextDecoder(encoding).decode(bytes);
}

async function readBackup(file: File): Promise<Lists & { settings: object }> {
  if (file.size > LARGEST_MB * 2 ** 20) {
    throw new Refusal(`That file is too large: the limit is ${LARGEST_MB} MB`);
  }
  const backup = parsed(decode(new Uint8Array(await file.arrayBuffer())));
  if (!isObject(backup)) throw new Refusal("That file is not a Solitaire backup, or is cut short");
  const emptied = (value: unknown) => (Array.isArray(value) ? [] : isObject(value) ? {} : value);
  const outline = Object.entries(backup).map(([name, value]) => [name, emptied(value)]);
  await think("backup.check_outline", Object.fromEntries(outline));
  return backup as Lists & { settings: object };
}

async function storedBeside(db: IDBPDatabase, kind: Kind, batch: unknown[]): Promise<unknown[]> {
  const { store } = db.transaction(kind);
  return Promise.all(batch.map(async (entry) => (await store.get(idOf(entry))) ?? null));
}

export interface Restored {
  saves: number;
  results: number;
  /** The game that was on the table when the backup was made, if this restore brought it. */
  inProgress: string | undefined;
}

/** Merges a backup in one transaction, after all of it has passed. */
export async function restore(file: File, progress: Progress): Promise<Restored> {
  const backup = await readBackup(file);
  await flush();
  const db = await database();
  if (!db) throw new Refusal("This browser has no store that a backup could go into");
  const judgedBeside = new Map<unknown, unknown>();
  const wanted = await judge(backup, progress, async (kind, batch) => {
    const stored = await storedBeside(db, kind, batch);
    for (const [place, entry] of batch.entries()) judgedBeside.set(entry, stored[place]);
    return think("backup.to_restore", kind, batch, stored);
  });
  const added = { saves: new Set<string>(), results: new Set<string>() };
  await allOrNothing(db, async (stores) => {
    const add = async (kind: Kind, entry: unknown) => {
      const store = stores.objectStore(kind);
      const stored = (await store.get(idOf(entry))) ?? null;
      // Another tab has played on since the engine judged this one.
      if (JSON.stringify(stored) !== JSON.stringify(judgedBeside.get(entry))) return;
      added[kind].add(idOf(entry));
      await store.put(entry, idOf(entry));
    };
    for (const kind of KINDS) {
      await Promise.all(
        backup[kind].map((entry, place) => wanted[kind][place] && add(kind, entry)),
      );
    }
    const kept = stores.objectStore("kept");
    const here = new Set((await kept.getAll()).map((entry) => JSON.stringify(entry)));
    const missing = backup.kept.filter((entry) => !here.has(JSON.stringify(entry)));
    await Promise.all(missing.map(async (entry) => kept.put(entry, freshId())));
    if (added.results.size > 0) await stores.objectStore("cache").clear();
  });
  choose({ ...backup.settings, ...chosen.value });
  const [newest] = backup.saves.filter(isEntry).sort((one, other) => other.at - one.at);
  return {
    saves: added.saves.size,
    results: added.results.size,
    inProgress: newest && added.saves.has(newest.id) ? newest.id : undefined,
  };
}
