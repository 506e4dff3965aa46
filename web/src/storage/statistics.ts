// Feeds the log of results to the engine. The older part is folded once and its tally cached.
import type { IDBPDatabase } from "idb";
import { think } from "../engine/engine.ts";
import type { Report, Result } from "../engine/types.ts";
import { database } from "./database.ts";
import { flush, unconfirmedSaves } from "./saves.ts";

// The newest results stay out of the cache, because taking up a game again withdraws its result.
const LOOSE = 20;
const BATCH = 1000;
// This file's address changes with every release, as the shape of a tally may.
const RELEASE = import.meta.url;

interface Folded {
  release: string;
  count: number;
  /** The last result in the tally, by its key in the "order" index. */
  through: [number, string] | null;
  tally: unknown;
}

const NOTHING: Folded = { release: RELEASE, count: 0, through: null, tally: null };

/** A checksum (FNV-1a), since a damaged tally may still look like figures. */
function sealOf({ release, count, through, tally }: Folded): number {
  const text = JSON.stringify([release, count, through, tally]);
  let seal = 0x811c9dc5;
  for (let place = 0; place < text.length; place++) {
    seal = Math.imul(seal ^ text.charCodeAt(place), 0x01000193);
  }
  return seal;
}

async function cached(db: IDBPDatabase): Promise<Folded> {
  try {
    const { seal, ...folded } = await db.get("cache", "tally");
    if (seal !== sealOf(folded)) return NOTHING;
    const range = IDBKeyRange.upperBound(folded.through);
    const count = await db.countFromIndex("results", "order", range);
    return folded.release === RELEASE && folded.count === count ? folded : NOTHING;
  } catch {
    return NOTHING;
  }
}

async function catchUp(db: IDBPDatabase, from: Folded): Promise<[Folded, Result[]]> {
  let folded = from;
  for (;;) {
    const range = folded.through && IDBKeyRange.lowerBound(folded.through, true);
    const results: Result[] = await db.getAllFromIndex("results", "order", range, BATCH);
    const older = results.slice(0, -LOOSE);
    const last = older.at(-1);
    if (!last || older.length < LOOSE) {
      if (folded !== from) {
        await db.put("cache", { ...folded, seal: sealOf(folded) }, "tally").catch(() => {});
      }
      return [folded, results];
    }
    const tally = await think("stats.fold", folded.tally, older);
    folded = { ...folded, tally, count: folded.count + older.length, through: [last.at, last.id] };
  }
}

async function report(): Promise<Report> {
  await flush();
  const db = await database();
  const [folded, loose] = db ? await catchUp(db, await cached(db)) : [NOTHING, []];
  const waiting = unconfirmedSaves();
  const results = [
    ...loose.filter(({ id }) => !waiting.some((entry) => entry.id === id)),
    ...waiting.flatMap((entry) => entry.result ?? []),
  ];
  return think("stats.report", folded.tally, results);
}

let queue: Promise<unknown> = Promise.resolve();

export function statistics(): Promise<Report> {
  // One at a time, so that a long log is folded once.
  const next = queue.then(report);
  queue = next.catch(() => {});
  return next;
}

/** Results so damaged that the index passes over them. */
export async function countUnordered(): Promise<number> {
  const store = (await database())?.transaction("results").store;
  const [all = 0, ordered = 0] = await Promise.all([store?.count(), store?.index("order").count()]);
  return all - ordered;
}
