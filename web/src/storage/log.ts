// Keeps the log of results in step with the saves.
import type { Result } from "../engine/types.ts";
import type { Stores } from "./database.ts";
import { freshId, isObject, parsed, same } from "./local.ts";

export function resultIn(save: string | undefined): unknown {
  const data = parsed(save ?? null);
  return isObject(data) && isObject(data.attempt) ? data.attempt.result : undefined;
}

const withoutFindings = ({ findings, ...result }: Record<string, unknown>) => result;

/** Logs a game's result, or withdraws it if null. `replaced` is the save that stood before. */
export async function logResult(
  stores: Stores,
  id: string,
  result: Result | null,
  replaced: string | undefined,
): Promise<void> {
  const results = stores.objectStore("results");
  const logged = await results.get(id);
  // A review adds its findings to the log alone.
  const old = isObject(logged) && logged.findings ? withoutFindings(logged) : logged;
  // A win that a restore brought from another device outlasts this device's copy of the game.
  if (old?.won === true || same(old ?? null, result)) return;
  // A win that two versions of a game share is logged under only one of them.
  if (old === undefined && same(result, resultIn(replaced))) return;
  // One that the save didn't hold is damaged, or was written by something else.
  if (old !== undefined && !same(old, resultIn(replaced))) {
    await stores.objectStore("kept").put(logged, freshId());
  }
  await (result ? results.put(result, id) : results.delete(id));
  const cache = stores.objectStore("cache");
  const foldedUntil = (await cache.get("tally"))?.through?.[0];
  if ([old?.at, result?.at].some((at) => at <= foldedUntil)) await cache.delete("tally");
}
