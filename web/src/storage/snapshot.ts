// Everything that is stored, read at one moment, and the engine's word on what of it is sound.
import { think } from "../engine/engine.ts";
import type { Fault } from "../engine/types.ts";
import { contents, LONG_MS, read } from "./database.ts";
import { batches, isSealed } from "./entries.ts";
import { isObject } from "./local.ts";
import { unpacked } from "./packs.ts";

export const KINDS = ["saves", "results"] as const;
export type Kind = (typeof KINDS)[number];
export type Lists = Record<Kind | "kept", unknown[]>;
export type Progress = (share: number) => void;

export interface Snapshot extends Record<Kind | "kept", Map<IDBValidKey, unknown>> {
  /** The key of the pack that each packed result is in. */
  packs: Map<IDBValidKey, IDBValidKey>;
  /** How many values the stores held. */
  counts: Record<Kind, number>;
}

// The engine collects garbage only between questions, and a replay makes plenty.
const BATCH = { saves: 5, sealed: 100, results: 500, alike: 10_000 };

export const idOf = (entry: unknown) =>
  isObject(entry) && typeof entry.id === "string" ? entry.id : "";

export async function snapshot(): Promise<Snapshot | undefined> {
  const names = ["saves", "results", "kept"];
  const found = await read(
    (stores) => Promise.all(names.map((name) => contents(stores, name))),
    LONG_MS,
  );
  const [saves, log, kept] = found ?? [];
  if (!saves || !log || !kept) return undefined;
  const [results, packs] = [new Map(log), new Map()];
  for (const [key, value] of log) {
    for (const result of unpacked(value) ?? []) {
      results.delete(key);
      if (log.has(result.id)) continue;
      results.set(result.id, result);
      packs.set(result.id, key);
    }
  }
  return { saves, results, kept, packs, counts: { saves: saves.size, results: log.size } };
}

/** The values that each field takes, which the engine can judge far sooner than each result. */
function columnsOf(results: Record<string, unknown>[]): Record<string, unknown[]> {
  const names = new Set(results.flatMap(Object.keys));
  const column = (name: string) => {
    const values = results.map((result) => result[name] ?? null);
    // Lists and findings that are alike are still different objects.
    if (!values.some((each) => each instanceof Object)) return [...new Set(values)];
    return [...new Set(values.map((each) => JSON.stringify(each)))].map((text) => JSON.parse(text));
  };
  return Object.fromEntries([...names].map((name) => [name, column(name)]));
}

/** What is wrong with each entry that isn't sound. */
export async function faultsIn(
  { saves, results }: Record<Kind, unknown[]>,
  progress: Progress,
): Promise<Map<unknown, Fault>> {
  const faults = new Map<unknown, Fault>();
  const whole = new Set(saves.filter(isSealed));
  const doubtful = { saves: saves.filter((each) => !whole.has(each)), results: [] as unknown[] };
  for (const batch of batches(results, BATCH.alike)) {
    const sound =
      batch.every(isObject) && (await think("backup.are_sound", batch[0], columnsOf(batch)));
    if (!sound) doubtful.results.push(...batch);
  }
  const questions = (["results", "sealed", "saves"] as const).flatMap((kind) =>
    [...batches(kind === "sealed" ? [...whole] : doubtful[kind], BATCH[kind])].map(
      (batch) => [kind, batch] as const,
    ),
  );
  for (const [done, [kind, batch]] of questions.entries()) {
    const found = await think("backup.faults", kind, batch);
    for (const [place, fault] of found.entries()) if (fault) faults.set(batch[place], fault);
    progress((done + 1) / questions.length);
  }
  return faults;
}
