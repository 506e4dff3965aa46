// A closing page can't wait for IndexedDB, so it leaves unconfirmed saves in localStorage, and the
// next page to open takes them over. This also carries recent games while IndexedDB is failing.
import { notify } from "../play/messages.ts";
import { freshId, keepLocal, localKeys, parsed, readLocal, writeLocal } from "./local.ts";

const MOST_ENTRIES = 50;

const ownKey = `journal.${freshId()}`;
let adopted: string[] = [];

export function adoptJournals<Entry>(isEntry: (value: unknown) => value is Entry): Entry[] {
  adopted = localKeys("journal.");
  return adopted.flatMap((key) => {
    const entries = parsed(readLocal(key));
    if (Array.isArray(entries) && entries.every(isEntry)) return entries;
    keepLocal(key);
    notify(
      "Your very last moves were damaged in storage. A backup will hold what is left of them.",
    );
    return [];
  });
}

/** The entries are oldest first, and include any adopted ones that are still unconfirmed. */
export function writeJournal(entries: unknown[]): void {
  const write = (most: number) =>
    writeLocal(ownKey, entries.length ? JSON.stringify(entries.slice(-most)) : null);
  if (write(MOST_ENTRIES) || write(1)) {
    for (const key of adopted.splice(0)) writeLocal(key, null);
  }
}
