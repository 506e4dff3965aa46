// A hint comes in steps, one for each press: where to look, the move, and why.
import { afterPaint } from "../board/dom.ts";
import { selection } from "../board/hand.ts";
import { ask, think, workerStart } from "../engine/engine.ts";
import type { Advice, Hint } from "../engine/types.ts";
import { settings } from "../storage/settings.ts";
import { t } from "../words/format.ts";
import { remark, sayIfSlow, speak } from "../words/notices.ts";
import { askOutlook, live, nextStep, putAway } from "./coach.ts";
import { tellIfLate } from "./faults.ts";
import { playsSafeMoves } from "./safe-moves.ts";
import { attempt, position, scene } from "./table.ts";

const [LOOK, MOVE, WHY] = [0, 1, 2];

interface Given {
  hint: Hint;
  advice: Advice | null;
  step: number;
  position: string;
  /** The game, and how many moves had been made in it. */
  id: string | undefined;
  count: number;
}

let given: Given | undefined;
/** The question that is being thought about, and how often Hint has been pressed since. */
let asked: { position: string; more: number } | undefined;

/** What the second engine needs, to advise as the player has chosen. */
export const question = () =>
  [ask("table.save"), !settings.peek().fairHints, playsSafeMoves.peek()] as const;

export function basisOf(advice: Advice | null): string {
  const { piece, hasSolver } = scene.peek() ?? {};
  if (!advice) return hasSolver ? t("remark-solver-failed") : "";
  if (advice.basis === "fair") return t("remark-fair-hint", { piece });
  return advice.peeked ? t("remark-peeking-hint", { piece }) : "";
}

/** The board draws a move from place to place, where words would need columns and rows. */
const isDrawn = ({ picks }: Hint) => picks.length === 2 && !scene.peek()?.hasOpponents;

/** Where the piece is the whole of the move, there is nothing to find. */
const firstStep = (hint: Hint) => (isDrawn(hint) && !live.board?.layout?.onlyTarget ? LOOK : MOVE);

function offerWith({ picks }: Hint): string | undefined {
  const holdsAnother = selection.peek().some((piece) => !picks.includes(piece));
  return holdsAnother && scene.peek()?.hasSolver ? t("why-not") : undefined;
}

function show(now: Given, isFirst: boolean): void {
  const { hint, advice, step } = now;
  const { board, hand } = live;
  given = now;
  nextStep.value = [t("hint-show"), t("hint-why")][step];
  const picks = step === LOOK ? hint.picks.slice(0, 1) : hint.picks;
  board?.pointOut(picks, step === WHY ? hint.tags : {});
  // The pieces of a hint are taken up, which leaves only its button to press.
  if (board?.view?.buttons?.some(({ name }) => name === picks.at(-1))) {
    const pieces = picks.filter((pick) => typeof pick === "number");
    hand?.take(pieces, false);
  }
  const [move, note] = [t("sentence", { words: hint.say }), isFirst ? basisOf(advice) : ""];
  const piece = board?.cards.get(Number(picks[0]))?.element.ariaLabel;
  const text = [t("hint-look", { piece: scene.peek()?.piece }), "", hint.reason][step] ?? "";
  const lead = step === LOOK || firstStep(hint) === LOOK ? "" : move;
  remark.value = { lead, text, note, lasting: true, offer: offerWith(hint) };
  const said = [
    [t("hint-look-at", { piece }), note, t("hint-again-for-move")],
    [move, note, isFirst ? t("hint-again-for-why") : ""],
    [move, hint.reason, note],
  ];
  speak(t("sentences", { all: said[step] }));
}

/** One that `isOwed` has been counted already. */
export function give(advice: Advice | null, least = WHY, more = 0, isOwed = false): void {
  const { hint, id, moves: count = 0 } = attempt("hint", "none", advice, isOwed) ?? {};
  if (!hint) {
    if (scene.peek()?.hasSolver) askOutlook();
    return;
  }
  // That the game is lost, or the solver missing, is no puzzle to be left with.
  const isWhole = settings.peek().wholeHints || !advice || advice.basis === "unwinnable";
  const step = isWhole ? WHY : Math.min(WHY, Math.max(least, firstStep(hint)) + more);
  show({ hint, advice, step, id, count, position: position.peek() }, true);
}

async function fetchHint(least: number): Promise<void> {
  const mine = { position: position.peek(), more: 0 };
  asked = mine;
  tellIfLate(workerStart());
  const answer = think("advising.hint", ...question());
  const advice = await sayIfSlow(t("remark-thinking"), answer).catch(() => null);
  if (asked !== mine) return;
  asked = undefined;
  if (mine.position === position.peek()) give(advice, least, mine.more);
}

export function press(): void {
  // With no move left to hint at, the panel is what helps.
  putAway.value = null;
  const now = given;
  if (scene.peek()?.view.status !== "playing") return;
  // The second engine is busy with the opponent, and the table can say whose turn it is.
  if (scene.peek()?.waiting) attempt("hint", "none");
  else if (asked?.position === position.peek()) asked.more++;
  else if (now && now.step < WHY) show({ ...now, step: now.step + 1 }, false);
  // A setting may have changed since, or "Can I still win?" have found a line.
  else void fetchHint(now ? WHY : LOOK);
}

export function putHintAway(): void {
  given = undefined;
  nextStep.value = undefined;
  live.board?.pointOut();
}

/** Just after the player has seen the hint's move and made another, they may wonder which is best. */
function offerComparison({ advice, count, step }: Given): void {
  const { hasSolver, moves = 0, view } = scene.peek() ?? {};
  if (!hasSolver || step === LOOK || moves <= count || view?.status !== "playing") return;
  const played = JSON.parse(ask("table.save")).moves.split(" ")[count];
  if (played === advice?.moves[0]) return;
  remark.value ??= { text: "", lasting: false, offer: t("why-not-last") };
}

scene.subscribe((now) => {
  const left = given;
  if (!left || left.position === position.peek()) return;
  putHintAway();
  if (now?.hintGoesOn) void fetchHint(Math.max(MOVE, left.step));
  else if (now?.id === left.id) afterPaint(() => now === scene.peek() && offerComparison(left));
});

selection.subscribe(() => {
  const said = remark.peek();
  if (given && said?.lasting) remark.value = { ...said, offer: offerWith(given.hint) };
});
