// Stores every move. A save replaces only the text that this tab last saw under its id, so neither
// another tab's moves nor data that we can't read is ever overwritten.
import type { IDBPDatabase } from "idb";
import type { Result, Write } from "../engine/types.ts";
import { notify } from "../play/messages.ts";
import { AT_RISK, allOrNothing, database, type Stores } from "./database.ts";
import { adoptJournals, writeJournal } from "./journal.ts";
import { freshId, isObject, parsed } from "./local.ts";
import { logResult } from "./log.ts";

const MOST_SEEN = 4;

export interface Entry {
  id: string;
  game: string;
  at: number;
  save: string;
}

interface Unconfirmed extends Entry {
  result: Result | null;
  /** The texts that this one may replace. */
  over: string[];
}

export function isEntry(value: unknown): value is Entry {
  return (
    isObject(value) &&
    Number.isSafeInteger(value.at) &&
    [value.id, value.game, value.save].every((field) => typeof field === "string")
  );
}

const isUnconfirmed = (value: unknown): value is Unconfirmed =>
  isEntry(value) && "over" in value && Array.isArray(value.over);

const byAge = (one: Entry, other: Entry) => one.at - other.at;

function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel("solitaire");
  } catch {
    // A browser that refuses storage may refuse this too.
    return undefined;
  }
}

const adopted = adoptJournals(isUnconfirmed).sort(byAge);
const unconfirmed = new Map(adopted.map((entry) => [entry.id, entry]));
/** For the games that this tab has had open lately, the texts that it read or sent to the store. */
const seen = new Map<string, string[]>();
const otherTabs = openChannel();
let latest = 0;
let writing = Promise.resolve();
let failing = false;

export const listeners = {
  /** Another tab has stored this game. */
  storedElsewhere(_id: string) {},
  /** The store holds another version of this game. Returns whether ours will be stored apart. */
  conflict: (_id: string) => false,
};

otherTabs?.addEventListener("message", ({ data }) => listeners.storedElsewhere(data));

export const unconfirmedSaves = () => [...unconfirmed.values()].sort(byAge);

export const isOurs = ({ id, save }: Entry) =>
  unconfirmed.has(id) || (seen.get(id)?.includes(save) ?? false);

function remember(id: string, texts: string[]): string[] {
  seen.delete(id);
  seen.set(id, texts);
  for (const old of [...seen.keys()].slice(0, -MOST_SEEN)) seen.delete(old);
  return texts;
}

/** Call this for a save that goes onto the table. */
export function markSeen(entry: Entry): void {
  latest = Math.max(latest, entry.at);
  remember(entry.id, unconfirmed.get(entry.id)?.over ?? [entry.save]);
}

/** Journals the writes at once. A `flush` must follow. */
export function store(writes: Write[]): void {
  for (const write of writes) {
    // The newest save is the game in progress, even if the device's clock has been put back.
    latest = Math.max(Date.now(), latest + 1);
    const over = remember(write.id, seen.get(write.id) ?? []);
    unconfirmed.set(write.id, { ...write, at: latest, over });
  }
  if (writes.length > 0) journal();
}

const journal = () => writeJournal(unconfirmedSaves());

/** Resolves when everything given so far has been stored, or has failed to be. */
export function flush(): Promise<void> {
  writing = writing.then(writeAll).catch((fault) => {
    if (!failing) {
      const cause = fault?.name === "QuotaExceededError" ? "is full" : "is failing";
      notify(`This browser's storage ${cause}, so your latest games ${AT_RISK}`);
    }
    failing = true;
    journal();
  });
  return writing;
}

const timeless = (save: unknown) =>
  JSON.stringify(parsed(String(save)), (name, value) => {
    if (name === "ms") return 0;
    return isObject(value) ? Object.fromEntries(Object.entries(value).sort()) : value;
  });

/** Two tabs on one game each keep its time, and that alone is no conflict. */
const alike = (ours: string, other: unknown) =>
  ours === other || timeless(ours) === timeless(other);

interface Refused {
  /** The version that stands in the entry's place. */
  rival: unknown;
  onlyTimeIsLost: boolean;
}

async function put(stores: Stores, entry: Unconfirmed): Promise<Refused | undefined> {
  const { over, result, ...stored } = entry;
  const [base] = over;
  const saves = stores.objectStore("saves");
  // The next move may be journalled before we hear how this went.
  over.splice(2, over.length, entry.save);
  const old = await saves.get(entry.id);
  const isSeen = over.includes(old?.save) || over.some((text) => alike(text, old?.save));
  if (old !== undefined && !isSeen) {
    return { rival: old, onlyTimeIsLost: isEntry(old) && alike(entry.save, base) };
  }
  over.splice(0, over.length, ...(old ? [old.save] : []), entry.save);
  await Promise.all([saves.put(stored, entry.id), logResult(stores, entry.id, result, old?.save)]);
  return undefined;
}

async function keepApart(db: IDBPDatabase, id: string, rival: unknown): Promise<void> {
  const entry = unconfirmed.get(id);
  if (!entry) return;
  if (!listeners.conflict(id)) {
    const { over, ...kept } = entry;
    await db.put("kept", kept, freshId());
    // Browsers write localStorage lazily, so a journal can outlive the moves that came after it.
    if (!(adopted.includes(entry) && isEntry(rival) && rival.at > entry.at)) {
      notify("Your last game was also changed elsewhere. A backup will hold both versions.");
    }
  }
  if (unconfirmed.get(id) === entry) unconfirmed.delete(id);
}

async function writeAll(): Promise<void> {
  const db = await database();
  const entries = unconfirmedSaves();
  if (!db || entries.length === 0) return journal();
  let refusals: (Refused | undefined)[] = [];
  await allOrNothing(db, async (stores) => {
    refusals = await Promise.all(entries.map((entry) => put(stores, entry)));
  });
  failing = false;
  for (const entry of entries.filter((_, place) => !refusals[place])) {
    if (unconfirmed.get(entry.id) === entry) unconfirmed.delete(entry.id);
    entry.over.splice(0, entry.over.length, entry.save);
    otherTabs?.postMessage(entry.id);
  }
  for (const [place, entry] of entries.entries()) {
    const refused = refusals[place];
    if (refused?.onlyTimeIsLost && unconfirmed.get(entry.id) === entry) {
      unconfirmed.delete(entry.id);
      listeners.storedElsewhere(entry.id);
    } else if (refused) {
      await keepApart(db, entry.id, refused.rival);
    }
  }
  journal();
}

export async function findSave(id: string): Promise<Entry | undefined> {
  const db = await database();
  const found = await db?.get("saves", id).catch(() => undefined);
  return unconfirmed.get(id) ?? (isEntry(found) ? found : undefined);
}

/** The newest first. */
export async function newestSaves(most: number, game?: string): Promise<Entry[]> {
  const found = new Map<string, Entry>();
  const note = (entry: Entry) => (game ?? entry.game) === entry.game && found.set(entry.id, entry);
  try {
    const order = (await database())?.transaction("saves").store.index("order");
    let cursor = await order?.openCursor(null, "prev");
    for (; cursor && found.size < most; cursor = await cursor.continue()) {
      if (isEntry(cursor.value)) note(cursor.value);
    }
  } catch {
    notify("This browser couldn't read your stored games. They have been left as they are.");
  }
  for (const entry of unconfirmed.values()) note(entry);
  const newest = [...found.values()].sort(byAge).reverse().slice(0, most);
  latest = Math.max(latest, newest[0]?.at ?? 0);
  return newest;
}
