// Hints, and whether the game can still be won. The second engine works them out.
import { computed, effect, signal } from "@preact/signals";
import { ask, think, workerStart } from "../engine/engine.ts";
import type { Advice, Known, Scene, Verdict } from "../engine/types.ts";
import { settings } from "../storage/settings.ts";
import { tellIfLate } from "./faults.ts";
import { remark, say, sayIfSlow, speak } from "./messages.ts";
import { attempt, position, scene } from "./table.ts";

function basisOf(advice: Advice | null, piece = "card"): string {
  if (advice?.basis === "fair") return `From the ${piece}s you've seen.`;
  return advice?.peeked ? `Hints see the hidden ${piece}s.` : "";
}

/** The scene whose closing panel the player has put away. */
export const putAway = signal<Scene | null>(null);

export async function hint(): Promise<void> {
  // With no move left to hint at, the panel is what helps.
  putAway.value = null;
  if (scene.peek()?.view.status !== "playing") return;
  // The second engine is busy with the opponent, and the table can say whose turn it is.
  if (scene.peek()?.waiting) return void attempt("hint", "none");
  const asked = position.peek();
  const peek = !settings.peek().fairHints;
  tellIfLate(workerStart());
  const answer = think<Advice | null>("coach.hint", ask<string>("table.save"), peek);
  const advice = await sayIfSlow("Thinking…", answer).catch(() => null);
  if (asked !== position.peek()) return;
  const shown = attempt("hint", "none", advice)?.hint;
  if (!shown) return scene.peek()?.hasSolver ? askOutlook() : undefined;
  const basis = basisOf(advice, scene.peek()?.piece);
  const note = advice || !scene.peek()?.hasSolver ? basis : "The solver couldn't start.";
  // The board draws a move from place to place, where words would need columns and rows.
  const isDrawn = shown.picks.length === 2 && !scene.peek()?.hasOpponents;
  remark.value = { lead: isDrawn ? "" : `${shown.say}.`, text: shown.reason, note, lasting: true };
  speak(`${shown.say}. ${shown.reason} ${note}`);
}

/** Searches back through a game for its last winnable position. Null once it isn't `wanted`. */
export async function turningPoint(
  save: string,
  wanted: (progress: number) => boolean,
  sinceLastRescue = false,
): Promise<Known | null> {
  let known: Known | null = null;
  while (!known?.done) {
    if (!wanted(known?.progress ?? 0)) return null;
    known = await think<Known>("coach.explore", save, known, sinceLastRescue);
  }
  return known;
}

interface Outlook {
  position: string;
  verdict: Verdict;
  /** For a lost game, once the search back through it is over. */
  known?: Known;
}

const latest = signal<Outlook | null>(null);
/** The position in which the player asked. */
const askedIn = signal("");

export const outlook = computed(() =>
  latest.value?.position === position.value ? latest.value : null,
);
export const wasAsked = computed(() => askedIn.value === position.value);

const needed = computed(() => {
  if (!scene.value?.hasSolver) return "";
  const status = scene.value.view.status;
  const always = settings.value.alwaysOutlook && status !== "won";
  return always || wasAsked.value || status === "stuck"
    ? `${wasAsked.value} ${position.value}`
    : "";
});

async function lookAhead(): Promise<void> {
  const [need, here, save] = [needed.peek(), position.peek(), ask<string>("table.save")];
  const verdict = await think<Verdict>("coach.verdict", save, wasAsked.peek());
  latest.value = { position: here, verdict };
  if (verdict !== "unwinnable") return;
  const known = await turningPoint(save, () => need === needed.peek(), true);
  if (known) latest.value = { position: here, verdict, known };
}

export function askOutlook(): void {
  if (scene.peek()?.hasSolver) askedIn.value = position.peek();
  else say("This game has no solver to ask");
}

export function dropQuestion(): void {
  askedIn.value = "";
}

export function goBack(count: number): void {
  const next = attempt("go_back", "glide", count);
  if (next) say(`${next.said} From here the game can be won.`);
}

export function startCoach(): void {
  let busy = false;
  // One search at a time, and only ever for the newest position.
  needed.subscribe(async () => {
    if (busy) return;
    busy = true;
    try {
      for (let done = ""; needed.peek() && needed.peek() !== done; await lookAhead()) {
        done = needed.peek();
      }
    } finally {
      busy = false;
    }
  });
  effect(() => {
    if (scene.value?.hintGoesOn) void hint();
  });
}
