// What each game's review found, kept with its result in the log.
import type { Noted, Result } from "../engine/types.ts";
import { LONG_MS, read, write } from "./database.ts";
import { byEnding, unpacked } from "./packs.ts";
import { flush } from "./saves.ts";

/** A result that has been withdrawn or replaced meanwhile takes none. */
export async function keepFindings({ id, at }: Result, findings: Noted): Promise<void> {
  await flush();
  await write(async (stores) => {
    const log = stores.objectStore("results");
    const logged = await log.get(id);
    if (logged?.at === at) await log.put({ ...logged, findings }, id);
  });
}

/** Oldest first. */
export async function resultsOf(game: string): Promise<Result[]> {
  await flush();
  const values = await read((stores) => stores.objectStore("results").getAll(), LONG_MS);
  return (values ?? [])
    .flatMap((value) => unpacked(value) ?? [value])
    .filter((result) => result?.game === game)
    .sort(byEnding);
}
