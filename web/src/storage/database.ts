// IndexedDB. docs/formats.md describes each store.
import { type IDBPDatabase, openDB } from "idb";
import { notify } from "../play/messages.ts";

const NAME = "solitaire";
const VERSION = 1;
const STORES = ["saves", "results", "kept", "cache"];
const PATIENCE_MS = 4000;

/** A database that this release must not write to. A backup still carries what it holds. */
export let foreign: IDBPDatabase | undefined;

let opened: Promise<IDBPDatabase | undefined> | undefined;

/** Undefined when the browser gives no store that can be used. The player has then been told. */
export function database(): Promise<IDBPDatabase | undefined> {
  opened ??= open().catch(() => {
    notify(
      "This browser is refusing to store games, so they may be lost when you close the page. " +
        "You can still play, and save a backup from the menu.",
    );
    return undefined;
  });
  return opened;
}

async function open(): Promise<IDBPDatabase | undefined> {
  const reopen = () => {
    opened = undefined;
  };
  // Asking for no version opens a newer release's database too, rather than failing.
  const opening = openDB(NAME, undefined, {
    upgrade(created) {
      for (const store of STORES) {
        const made = created.createObjectStore(store);
        if (store === "saves" || store === "results") made.createIndex("order", ["at", "id"]);
      }
    },
    blocking() {
      db.close();
      reopen();
    },
    terminated: reopen,
  });
  const tooSlow = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
  const db = await Promise.race([opening, tooSlow]);
  if (db.version === VERSION && STORES.every((store) => db.objectStoreNames.contains(store))) {
    return db;
  }
  foreign = db;
  const cause = db.version > VERSION ? "were stored by a newer release" : "are in a damaged store";
  notify(`Your games ${cause}. They are left as they are, and a backup will hold them.`);
  return undefined;
}
