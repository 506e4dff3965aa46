// The answer to t("why-not"): how the card in hand, or the last move, compares with the hint.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Arrow } from "../board/arrow.ts";
import type { Board } from "../board/board.ts";
import { div, placed } from "../board/dom.ts";
import { selection } from "../board/hand.ts";
import { ask, think, workerStart } from "../engine/engine.ts";
import { Refusal } from "../engine/python.ts";
import type { Comparison, Pick } from "../engine/types.ts";
import { undo } from "../play/actions.ts";
import { live } from "../play/coach.ts";
import { tellIfLate } from "../play/faults.ts";
import { basisOf, give, putHintAway, question } from "../play/hints.ts";
import { attempt, position, scene, shown } from "../play/table.ts";
import { t } from "../words/format.ts";
import { say, sayIfSlow, speak } from "../words/notices.ts";
import { Icon } from "./Icon.tsx";
import { answerPanel } from "./Messages.tsx";
import "../styles/comparison.css";

/** The keys that are meant for the table. The rest work the panel, or a screen reader. */
const TABLE_KEY = /^(\S|Arrow\w+|Escape|F2)$/;

let close: (() => void) | undefined;
let isThinking = false;

/** The piece in hand. A pile's key takes up a whole run, and any part of it may be meant. */
function heldPieces(board: Board): number[] {
  const [piece] = selection.peek();
  const ids = board.pileOf(piece)?.pieces.map(({ id }) => id) ?? [];
  const under = ids.slice(0, ids.indexOf(piece ?? -1) + 1);
  return under.filter((id) => board.cards.get(id)?.element.classList.contains("selected"));
}

/** Returns what rubs it out. */
function drawYours(board: Board, picks: Pick[]): () => void {
  const layer = div("yours", board.element);
  const watcher = {
    after() {
      layer.replaceChildren();
      const boxes = picks.map((pick) => {
        const place = board.spots.get(String(pick))?.place;
        const box = board.boxOf(pick);
        return box && place?.control ? { ...box, x: place.x, y: place.y } : box;
      });
      const hasHead = typeof picks[1] === "string";
      for (const box of hasHead ? [] : boxes) {
        if (box) Object.assign(div("ring", layer).style, placed(box));
      }
      const [start, end] = boxes;
      if (start && board.runFrom(Number(picks[0])).length > 1) start.height /= 3;
      new Arrow(layer).draw(start, end, hasHead);
    },
  };
  watcher.after();
  board.watchers.push(watcher);
  return () => {
    board.watchers.splice(board.watchers.indexOf(watcher), 1);
    layer.remove();
  };
}

/** Puts an earlier position on the board, until anything but the panel is touched. */
function lookBack(board: Board, count: number, stop: AbortSignal): void {
  const now = scene.peek();
  if (!now) return;
  const view = { ...now.view, ...ask("table.frame", count), status: "playing" as const };
  shown.value = { view, moves: count, motion: "glide", scene: null };
  board.element.inert = true;
  const isOurs = ({ target }: Event) => (target as Element).closest?.(".comparison");
  const options = { capture: true, signal: stop };
  addEventListener("click", (event) => isOurs(event) || close?.(), options);
  addEventListener("keydown", ({ key }) => TABLE_KEY.test(key) && close?.(), options);
  stop.addEventListener("abort", () => {
    board.element.inert = false;
    if (scene.peek() !== now) return;
    shown.value = { view: now.view, moves: now.ownMoves, motion: "glide", scene: now };
  });
}

function Panel({ found, isPast }: { found: Comparison; isPast: boolean }) {
  const { answer, yours, advice, isWorse, tellsTheCost } = found;
  const element = useRef<HTMLElement>(null);
  // The board can't keep the focus while it shows the past.
  useLayoutEffect(() => {
    if (isPast) element.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [found]);
  const takeBack = () => {
    close?.();
    undo();
    give(advice, undefined, 0, true);
  };
  return (
    <section ref={element} class="panel comparison" aria-label={t("why-not")}>
      <p class="answer">{answer}</p>
      <button
        type="button"
        class="round"
        aria-label={t("button-dismiss")}
        onClick={() => close?.()}
      >
        <Icon name="close" />
      </button>
      <ul>
        {yours && <li class="of-yours">{t("why-not-yours")}</li>}
        <li>
          {tellsTheCost ? t("why-not-hint") : t("why-not-hint-because", { reason: advice.reason })}
        </li>
      </ul>
      {advice.peeked && <p class="quiet small">{basisOf(advice)}</p>}
      {isPast && isWorse && (
        <button type="button" class="button main" onClick={takeBack}>
          {t("why-not-take-back")}
        </button>
      )}
    </section>
  );
}

function open(board: Board, found: Comparison, isPast: boolean): void {
  const { count, answer, yours, hint, advice, tellsTheCost } = found;
  const [now, held, stopper] = [scene.peek(), selection.peek(), new AbortController()];
  putHintAway();
  if (isPast) lookBack(board, count, stopper.signal);
  board.pointOut(hint.picks, tellsTheCost ? {} : advice.tags);
  const endings = [
    drawYours(board, yours?.picks ?? []),
    scene.subscribe((next) => next === now || close?.()),
    selection.subscribe((next) => isPast || next === held || close?.()),
  ];
  close = () => {
    close = undefined;
    for (const end of endings) end();
    answerPanel.value = null;
    board.pointOut();
    stopper.abort();
  };
  answerPanel.value = <Panel found={found} isPast={isPast} />;
  const all = [
    yours ? t("why-not-said-yours", { move: yours.say }) : "",
    answer,
    t("why-not-said-hint", { move: hint.say }),
    tellsTheCost ? "" : advice.reason,
    basisOf(advice),
  ];
  speak(t("sentences", { all }));
}

export async function compare(): Promise<void> {
  const [{ board }, now] = [live, scene.peek()];
  if (!board || !now || board.isOver || isThinking || close) return;
  if (!now.hasSolver) return say(t("remark-no-solver"));
  const [here, held] = [position.peek(), heldPieces(board)];
  tellIfLate(workerStart());
  isThinking = true;
  try {
    const thought = think("advising.compare", ...question(), held);
    const found = await sayIfSlow(t("remark-thinking"), thought);
    if (here !== position.peek() || `${held}` !== `${heldPieces(board)}`) return;
    if (held.length) attempt("hint", "none", found.advice);
    else attempt("count_hint", "none");
    open(board, found, !held.length);
  } catch (fault) {
    if (!(fault instanceof Refusal)) throw fault;
    say(fault.message);
  } finally {
    isThinking = false;
  }
}
