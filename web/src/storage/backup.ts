// One file with everything in it.
import { think } from "../engine/engine.ts";
import { Refusal } from "../engine/python.ts";
import { t } from "../words/format.ts";
import { foreign, silent } from "./database.ts";
import { sealed } from "./entries.ts";
import { allNotes, notesToRestore, storeNotes } from "./learning.ts";
import { isObject, keptLocally, parsed, readLocal, writeLocal } from "./local.ts";
import { type Merged, merge } from "./merge.ts";
import { notePlaces } from "./progress.ts";
import { withRaceLosers } from "./races.ts";
import { flush, unconfirmedSaves } from "./saves.ts";
import { choose, chosen } from "./settings.ts";
import { faultsIn, idOf, KINDS, type Lists, type Progress, snapshot } from "./snapshot.ts";

const LARGEST_MB = 200;
const BROUGHT = "restored";

interface Backup extends Lists {
  at?: unknown;
  settings: object;
  learning?: unknown[] | null;
}

export interface Restored extends Merged {
  /** How many lessons and puzzles it brought news of. */
  learnt: number;
}

async function everythingStored(): Promise<Lists> {
  await flush();
  const held = await snapshot();
  const waiting = unconfirmedSaves();
  const all = (name: keyof Lists) => [...(held?.[name].values() ?? [])];
  const confirmed = (entry: unknown) => !waiting.some(({ id }) => id === idOf(entry));
  const kept = [...all("kept"), ...keptLocally()];
  for (const store of foreign?.objectStoreNames ?? []) {
    kept.push({ version: foreign?.version, store, values: await foreign?.getAll(store) });
  }
  return {
    saves: [...all("saves").filter(confirmed), ...waiting.map(sealed)],
    results: [...all("results").filter(confirmed), ...waiting.flatMap((each) => each.result ?? [])],
    kept,
  };
}

/** It isn't `whole` if the store wouldn't answer, and then holds only the journal's games. */
export async function makeBackup(name: string, progress: Progress) {
  const lists = await everythingStored();
  const notes = await allNotes();
  lists.kept = lists.kept.concat(notes.damaged);
  const whole = !silent.peek();
  const faults = await faultsIn(lists, progress);
  for (const kind of KINDS) {
    lists.kept = lists.kept.concat(lists[kind].filter((entry) => faults.has(entry)));
    lists[kind] = lists[kind].filter((entry) => !faults.has(entry));
  }
  lists.kept = [...new Map(lists.kept.map((entry) => [JSON.stringify(entry), entry])).values()];
  const heading = await think("backup.heading");
  const backup = {
    ...heading,
    at: Date.now(),
    settings: chosen.value,
    ...lists,
    learning: notes.sound,
  };
  const file = new File([JSON.stringify(backup)], name, { type: "application/json" });
  checkSize(file);
  return { file, whole };
}

function checkSize({ size }: Blob): void {
  if (size > LARGEST_MB * 2 ** 20) {
    throw new Refusal(t("backup-too-large", { most: LARGEST_MB }));
  }
}

/** Unlike `File.text`, this heeds a byte-order mark. */
const textOf = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

async function readBackup(file: File): Promise<Backup> {
  checkSize(file);
  // A backup is ASCII, so as UTF-16 with no mark it differs only by zeros, which JSON never holds.
  const backup = parsed((await textOf(file)).replaceAll("\0", ""));
  if (!isObject(backup)) throw new Refusal(t("backup-not-one"));
  const emptied = (value: unknown) => (Array.isArray(value) ? [] : isObject(value) ? {} : value);
  const outline = Object.entries(backup).map(([name, value]) => [name, emptied(value)]);
  await think("backup.check_outline", Object.fromEntries(outline));
  return backup as unknown as Backup;
}

function mergedSettings({ settings, at }: Backup) {
  const before = parsed(readLocal(BROUGHT));
  const made = Number.isSafeInteger(at) ? Number(at) : 0;
  return think("merge.settings", chosen.value, isObject(before) ? before : {}, settings, made);
}

/** Merges a backup, after all of it has passed. */
export async function restore(file: File, progress: Progress): Promise<Restored> {
  const backup = await readBackup(file);
  const [fault] = (await faultsIn(backup, progress)).values();
  if (fault) throw new Refusal(fault.cause);
  const [settings, brought] = await mergedSettings(backup);
  const { added, learnt } = await notesToRestore(backup.learning ?? []);
  let mended = 0;
  const merged = await merge(await withRaceLosers(backup), async (stores) => {
    mended = await storeNotes(stores, added);
  });
  choose(settings);
  writeLocal(BROUGHT, JSON.stringify(brought));
  await notePlaces(merged.stored).catch(() => {});
  return { ...merged, mended: merged.mended + mended, learnt };
}
