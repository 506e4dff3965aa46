// What the second engine works out while the player plays on.
import { batch, computed, effect, signal } from "@preact/signals";
import { ask, think } from "../engine/engine.ts";
import type { Standing } from "../engine/types.ts";
import { statistics } from "../storage/statistics.ts";
import { startCoach } from "./coach.ts";
import { keepDealReady } from "./deals.ts";
import { speak } from "./messages.ts";
import { startOpponents } from "./opponents.ts";
import { position, scene } from "./table.ts";

// The first moves come first.
const DEAL_AHEAD_AFTER_MS = 1500;

const found = signal<{ position: string; line: string[] | null } | null>(null);
const ending = computed(() => (scene.value?.nearEnd ? position.value : ""));

/** Whether to show the offer. It stays while the next search runs, so that it doesn't flicker. */
export const finishOffered = computed(() => ending.value !== "" && Boolean(found.value?.line));

async function search(): Promise<void> {
  while (ending.peek() && ending.peek() !== found.peek()?.position) {
    const asked = ending.peek();
    const line = await think<string[] | null>("coach.finish", ask<string>("table.save"));
    if (asked !== ending.peek()) continue;
    if (line && !finishOffered.peek()) speak(`${scene.peek()?.said} Auto Complete is ready.`);
    found.value = { position: asked, line };
  }
}

let searching: Promise<void> | undefined;

/** The moves that Auto Complete would play from the position as it is when this resolves. */
export async function finish(): Promise<string[] | null> {
  searching ??= search().finally(() => {
    searching = undefined;
  });
  await searching;
  return found.peek()?.position === ending.peek() ? (found.peek()?.line ?? null) : null;
}

const standings = signal<Standing[]>([]);

/** The player's record under the rules on the table. */
export const standing = computed(() => {
  const now = scene.value;
  return standings.value.find(
    ({ game, rulesKey }) => game === now?.view.game && rulesKey === now.rulesKey,
  );
});

/** The sum of the scores under the same rules in every game but this one. */
export const otherScores = signal<{ butFor: string; total: number } | null>(null);

let refreshes = 0;

export async function refreshStanding(): Promise<void> {
  const ticket = ++refreshes;
  const { tables } = await statistics();
  const now = scene.peek();
  // A game has ended or been taken up meanwhile, and these figures may or may not count it.
  if (ticket !== refreshes || !now) return;
  batch(() => {
    standings.value = tables;
    const total = (standing.peek()?.totalScore ?? 0) - (now.result?.score ?? 0);
    otherScores.value = { butFor: now.id, total };
  });
}

export function startBackground(): void {
  effect(() => {
    if (ending.value) void finish();
    else found.value = null;
  });
  const outcome = computed(() => `${scene.value?.id} ${scene.value?.result?.at}`);
  outcome.subscribe(() => void refreshStanding());
  startCoach();
  startOpponents();
  setTimeout(keepDealReady, DEAL_AHEAD_AFTER_MS);
}
