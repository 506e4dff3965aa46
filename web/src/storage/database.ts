// IndexedDB. docs/formats.md describes each store.
import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { dismiss, notify } from "../play/messages.ts";

const NAME = "solitaire";
const VERSION = 1;
const STORES = ["saves", "results", "kept", "cache"];
const PATIENCE_MS = 4000;

export const AT_RISK =
  "may be lost when you close the page. You can still play, and save a backup from the menu.";

export type Stores = IDBPTransaction<unknown, string[], "readwrite">;

/** A database that this release must not write to. A backup still carries what it holds. */
export let foreign: IDBPDatabase | undefined;

let opened: Promise<IDBPDatabase | undefined> | undefined;

/** Undefined when the browser gives no store that can be used. The player has then been told. */
export function database(): Promise<IDBPDatabase | undefined> {
  if (opened) return opened;
  const opening = open();
  const tooSlow = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
  opened = Promise.race([opening, tooSlow]).catch(() => {
    const notice = notify(`This browser is refusing to store games, so they ${AT_RISK}`);
    // A store that was only slow is used from the moment that it answers.
    const useLate = () => {
      opened = opening;
      dismiss(notice);
    };
    opening.then(useLate, () => {});
    return undefined;
  });
  return opened;
}

/** Runs `work` in one transaction. If any of it throws, none of it is stored. */
export async function allOrNothing(db: IDBPDatabase, work: (stores: Stores) => Promise<unknown>) {
  const transaction = db.transaction(STORES, "readwrite");
  const aborting = (fault: unknown) => {
    try {
      transaction.abort();
    } catch {
      // The browser has aborted it already, and knows the cause.
    }
    throw transaction.error ?? fault;
  };
  await Promise.all([work(transaction).catch(aborting), transaction.done]);
}

async function open(): Promise<IDBPDatabase | undefined> {
  const reopen = () => {
    opened = undefined;
  };
  // Asking for no version opens a newer release's database too, rather than failing.
  const db = await openDB(NAME, undefined, {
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
  if (db.version === VERSION && STORES.every((store) => db.objectStoreNames.contains(store))) {
    return db;
  }
  foreign = db;
  const cause = db.version > VERSION ? "were stored by a newer release" : "are in a damaged store";
  notify(`Your games ${cause}. They are left as they are, and new ones ${AT_RISK}`);
  return undefined;
}
