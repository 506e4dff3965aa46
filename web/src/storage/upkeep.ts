// Once a visit: notice what can't be read, and let the oldest saves go. Results are kept for good.
import { think } from "../engine/engine.ts";
import { notify } from "../play/messages.ts";
import { database } from "./database.ts";
import { isEntry } from "./saves.ts";

const SAVES_KEPT = 200;

/** Copies a save that can't be opened to where nothing is ever removed, and says so once. */
export async function keepUnreadable(id: IDBValidKey, entry: unknown, fault: string) {
  const db = await database();
  const key = `save ${String(id)}`;
  if (await db?.getKey("kept", key)) return;
  notify(`A stored game couldn't be opened. ${fault}. It is kept, and a backup will hold it.`);
  await db?.put("kept", entry, key).catch(() => {});
}

export async function upkeep(): Promise<void> {
  const db = await database();
  if (!db) return;
  const { store } = db.transaction("saves");
  const [ids, entries] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const faults = await think<string[]>(
    "study.faults",
    entries.map((entry) => (isEntry(entry) ? entry.save : "")),
  );
  for (const [place, id] of ids.entries()) {
    const fault = faults[place];
    if (fault) await keepUnreadable(id, entries[place], fault);
  }
  const sound = entries
    .filter((_, place) => !faults[place])
    .sort((one, other) => other.at - one.at);
  // Each game's newest save is its game in progress, however long ago that was.
  const old = sound
    .slice(SAVES_KEPT)
    .filter((entry) => sound.find(({ game }) => game === entry.game) !== entry);
  await Promise.all(old.map(({ id }) => db.delete("saves", id)));
}
