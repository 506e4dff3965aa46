// Results that have no save can't change, so a restore stores thousands as one value: IndexedDB
// takes a fifth of a millisecond over each value, however small.
import type { Result } from "../engine/types.ts";
import { isObject, parsed } from "./local.ts";

export const PACK_SIZE = 2000;

export type Moment = [at: number, id: string];

/** As the "order" index has them. */
export const inOrder = (one: Moment, other: Moment) =>
  one[0] - other[0] || Number(one[1] > other[1]) - Number(one[1] < other[1]);

export const momentOf = ({ at, id }: Result): Moment => [at, id];

export const byEnding = (one: Result, other: Result) => inOrder(momentOf(one), momentOf(other));

/** In the index, a pack stands where its last result would. The results are in order. */
export function packOf(results: Result[]) {
  const { at, id } = results.at(-1) ?? {};
  return { at, id, packed: JSON.stringify(results) };
}

/** Undefined for a lone result, or a pack that is too damaged to open. */
export function unpacked(value: unknown): Result[] | undefined {
  const results = isObject(value) && typeof value.packed === "string" && parsed(value.packed);
  return Array.isArray(results) && results.every(isObject) ? (results as never) : undefined;
}
