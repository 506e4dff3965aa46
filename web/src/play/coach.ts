// Hints, and whether the game can still be won. The second engine works them out.
import { computed, signal } from "@preact/signals";
import type { Board } from "../board/board.ts";
import type { Hand } from "../board/hand.ts";
import { ask, think } from "../engine/engine.ts";
import type { Known, Scene } from "../engine/types.ts";
import { fetchedInWords } from "../offline/fetched.ts";
import { settings } from "../storage/settings.ts";
import { t } from "../words/format.ts";
import { say } from "../words/notices.ts";
import { tellIfLate } from "./faults.ts";
import { attempt, position, scene } from "./table.ts";

/** The scene whose closing panel the player has put away. */
export const putAway = signal<Scene | null>(null);
/** What the Hint button says, partway through a hint. */
export const nextStep = signal<string | undefined>(undefined);
/** What a hint is drawn on. */
export const live: { board?: Board; hand?: Hand } = {};

const hints = () => fetchedInWords(() => import("./hints.ts"));

export async function hint(): Promise<void> {
  const loading = hints();
  tellIfLate(loading);
  (await loading).press();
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
    known = await think("coach.explore", save, known, sinceLastRescue);
  }
  return known;
}

interface Outlook {
  position: string;
  verdict: string;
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
  const [need, here, save] = [needed.peek(), position.peek(), ask("table.save")];
  const verdict = await think("coach.verdict", save, wasAsked.peek());
  latest.value = { position: here, verdict };
  if (verdict !== "unwinnable") return;
  const known = await turningPoint(save, () => need === needed.peek(), true);
  if (known) latest.value = { position: here, verdict, known };
}

export function askOutlook(): void {
  if (scene.peek()?.hasSolver) askedIn.value = position.peek();
  else say(t("remark-no-solver"));
}

export function dropQuestion(): void {
  askedIn.value = "";
}

export function goBack(count: number): void {
  const next = attempt("go_back", "glide", count);
  if (next) say(t("remark-gone-back", { said: next.said }));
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
  hints().catch(() => {});
}
