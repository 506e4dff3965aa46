// The notes of what the player has learnt. Each is stored apart, under a key made of its content,
// and never changes, so two tabs can't overwrite each other's. The engine decides what to note.
import { think } from "../engine/engine.ts";
import { Refusal } from "../engine/python.ts";
import type { Fault, Mistake, NoteChanges } from "../engine/types.ts";
import { type AnyStores, LONG_MS, read, type Stores, write } from "./database.ts";
import { batches, checksum } from "./entries.ts";
import { freshId, isObject, same, sortedJson } from "./local.ts";

type Notes = Map<string, unknown>;

const PREFIX = "learning ";
const BATCH = { learning: 5, "sealed learning": 500 };

/** Notes that the store wouldn't take. They last until the page closes, and a backup holds them. */
const unstored: Notes = new Map();

const keyOf = (note: unknown) =>
  isObject(note) ? `${PREFIX}${note.game} ${note.at} ${checksum(sortedJson(note))}` : "";

async function storedUnder(stores: AnyStores, prefix: string): Promise<Notes> {
  const [cache, range] = [
    stores.objectStore("cache"),
    IDBKeyRange.bound(prefix, `${prefix}\uffff`),
  ];
  const [keys, values] = await Promise.all([cache.getAllKeys(range), cache.getAll(range)]);
  return new Map(keys.map((key, place) => [String(key), values[place]]));
}

async function heldUnder(prefix: string) {
  const stored = (await read((stores) => storedUnder(stores, prefix), LONG_MS)) ?? [];
  const all = [...new Map([...stored, ...unstored])].filter(([key]) => key.startsWith(prefix));
  const notes = (whole: boolean) =>
    all.filter(([key, note]) => (key === keyOf(note)) === whole).map(([, note]) => note);
  return { whole: notes(true), altered: notes(false) };
}

/** One game's notes, for the engine to read. */
export const notesOf = (game: string): Promise<unknown[]> =>
  heldUnder(`${PREFIX}${game} `).then(
    ({ whole }) => whole,
    () => [...unstored.values()].filter((note) => isObject(note) && note.game === game),
  );

/** Gives how many damaged notes were in the way. They go to "kept". */
export async function storeNotes(stores: Stores, notes: unknown[]): Promise<number> {
  const cache = stores.objectStore("cache");
  const mended = await Promise.all(
    notes.map(async (note) => {
      const old = await cache.get(keyOf(note));
      const isDamaged = old !== undefined && !same(old, note);
      if (isDamaged) await stores.objectStore("kept").put(old, freshId());
      await cache.put(note, keyOf(note));
      return isDamaged;
    }),
  );
  return mended.filter(Boolean).length;
}

let queue: Promise<unknown> = Promise.resolve();

function change(game: string, decide: (here: unknown[]) => Promise<NoteChanges>): Promise<void> {
  // One at a time, so that each is decided on what the last one left.
  const next = queue.then(async () => {
    const here = await notesOf(game);
    const { added, dropped } = await decide(here);
    if (added.length === 0) return;
    const gone = dropped.map((place) => keyOf(here[place]));
    for (const key of gone) unstored.delete(key);
    for (const note of added) unstored.set(keyOf(note), note);
    const waiting = [...unstored];
    const isStored = await write(async (stores) => {
      await storeNotes(
        stores,
        waiting.map(([, note]) => note),
      );
      return Promise.all(gone.map((key) => stores.objectStore("cache").delete(key)));
    }).catch(() => {});
    if (isStored) for (const [key] of waiting) unstored.delete(key);
  });
  queue = next.catch(() => {});
  return next;
}

/** The names of a game's lessons that the player has finished. */
export async function lessonsFinished(game: string): Promise<string[]> {
  await queue;
  return think("learning.lessons", await notesOf(game));
}

export const noteLesson = (game: string, lesson: string) =>
  change(game, (here) => think("learning.note_lesson", here, game, lesson, Date.now()));

/** `rating` is the puzzle's, and null for one of the player's own mistakes. */
export const noteTry = (game: string, puzzle: string, rating: number | null, won: boolean) =>
  change(game, (here) => think("learning.note_try", here, game, puzzle, rating, won, Date.now()));

/** They come back as puzzles. Noting one again changes nothing. */
export const noteMistakes = (save: string, mistakes: Mistake[]) =>
  change(JSON.parse(save).game, (here) =>
    think("learning.note_mistakes", here, save, mistakes, Date.now()),
  );

async function faultsOf(kind: keyof typeof BATCH, notes: unknown[]): Promise<(Fault | null)[]> {
  const faults = [];
  for (const batch of batches(notes, BATCH[kind])) {
    faults.push(...(await think("backup.faults", kind, batch)));
  }
  return faults;
}

/** For a backup: every game's notes, and apart from them whatever can't be read. */
export async function allNotes(): Promise<{ sound: unknown[]; damaged: unknown[] }> {
  await queue;
  const { whole, altered } = await heldUnder(PREFIX);
  const faults = await faultsOf("sealed learning", whole);
  return {
    sound: whole.filter((_, place) => !faults[place]),
    damaged: [...altered, ...whole.filter((_, place) => faults[place])],
  };
}

/** What a backup's notes would add. Any that is damaged refuses them all. */
export async function notesToRestore(there: unknown[]) {
  const refuseAny = async (kind: keyof typeof BATCH, notes: unknown[]) => {
    const fault = (await faultsOf(kind, notes)).find(Boolean);
    if (fault) throw new Refusal(fault.cause);
  };
  await refuseAny("sealed learning", there);
  const here = there.length ? (await allNotes()).sound : [];
  const merged = await think("learning.merge", here, there);
  const added = merged.added.map((place) => there[place]);
  await refuseAny("learning", added);
  return { added, learnt: merged.learnt };
}
