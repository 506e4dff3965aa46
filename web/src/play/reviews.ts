// Reviews games in the second engine: when asked, and by itself once a game has its result.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { think } from "../engine/engine.ts";
import type { Result, Review } from "../engine/types.ts";
import { keepFindings } from "../storage/findings.ts";
import { noteMistakes } from "../storage/learning.ts";
import { isObject, parsed } from "../storage/local.ts";
import { resultIn } from "../storage/log.ts";
import { findSave } from "../storage/saves.ts";
import { scene } from "./table.ts";

const REMEMBERED = 3;
/** The finale, or the next game's first moves, come first. */
const AFTER_MS = 2500;
/** An older result is only being stored again, as when its game is left. */
const FRESH_MS = 60_000;

export interface Reviewing {
  soFar: ReadonlySignal<Review | Error | undefined>;
  done: Promise<unknown>;
}

const reviews = new Map<string, Reviewing>();
/** The accuracy of the game that was last reviewed with its result. */
export const graded = signal<{ id: string; accuracy: number | null } | null>(null);

/** All that a review depends on, so that the clock doesn't make a game another. */
function keyOf(save: string): string {
  const data = parsed(save);
  const { moves, undone, attempt } = isObject(data) ? data : ({} as Record<string, unknown>);
  return JSON.stringify([moves, undone, isObject(attempt) && [attempt.id, attempt.made]]);
}

/** A match is reviewed a hand at a time: the last that is over, unless another is named. */
export function reviewOf(save: string, hand: number | null = null): Reviewing {
  const key = keyOf(save) + hand;
  const soFar = signal<Review | Error>();
  const work = async () => {
    let review: Review | undefined;
    while (!review?.findings) {
      if (!reviews.has(key)) return;
      soFar.value = review = await think("reviews.step", save, hand);
    }
    if (review.findings.mistakes.length) void noteMistakes(save, review.findings.mistakes);
  };
  if (!reviews.has(key)) {
    const done = Promise.resolve()
      .then(work)
      .catch((fault) => {
        soFar.value = fault;
        reviews.delete(key);
      });
    reviews.set(key, { soFar, done });
    for (const old of [...reviews.keys()].slice(0, -REMEMBERED)) reviews.delete(old);
  }
  return reviews.get(key) as Reviewing;
}

/** Keeps a stored game's findings with its result. False if it has none, or can't be reviewed. */
export async function grade(id: string): Promise<boolean> {
  const { save } = (await findSave(id)) ?? {};
  const result = resultIn(save) as Result | undefined;
  if (!save || !result) return false;
  const { soFar, done } = reviewOf(save);
  await done;
  const { findings } = soFar.peek() as Partial<Review>;
  if (!findings) return false;
  graded.value = { id, accuracy: findings.noted.accuracy };
  await keepFindings(result, findings.noted);
  return true;
}

// A game gains its result when it is won, or when the next takes its place.
const ended = computed(() => {
  const now = scene.value;
  const logged = now?.hasSolver ? now.writes.filter(({ result }) => result) : [];
  const fresh = logged.filter(({ result }) => Date.now() - (result?.at ?? 0) < FRESH_MS);
  return fresh.find(({ game }) => game === now?.view.game)?.id;
});
ended.subscribe((id) => {
  // If the store fails, Statistics will try again.
  if (id) setTimeout(() => grade(id).catch(() => {}), AFTER_MS);
});
