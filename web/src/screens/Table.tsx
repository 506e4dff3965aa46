// The live board, joined to the game and to every kind of input.
import { computed, effect, signal, untracked } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Board } from "../board/board.ts";
import { afterPaint, setAttributes } from "../board/dom.ts";
import type { playFinale } from "../board/finale.ts";
import { Hand } from "../board/hand.ts";
import { Keyboard } from "../board/keyboard.ts";
import { listenToPointer } from "../board/pointer.ts";
import { lookOf } from "../games/registry.ts";
import { moves } from "../play/actions.ts";
import { live } from "../play/coach.ts";
import { inTurn, isBehind, isReady } from "../play/input-queue.ts";
import { sound } from "../play/sounds.ts";
import { opening, position, type Shown, shown } from "../play/table.ts";
import { settings } from "../storage/settings.ts";
import { t } from "../words/format.ts";
import { buttonsBox, offer } from "./Buttons.tsx";
import { keepFitted } from "./fitting.ts";
import { isShowing } from "./Outcome.tsx";
import { foot, makeRoom } from "./Stage.tsx";
import { listenToShortcuts } from "./shortcuts.ts";
import { stockAtBottom } from "./stock-side.ts";

function celebrateWins(board: Board, hand: Hand): void {
  const finale = signal<typeof playFinale | null>(null);
  // The first move doesn't wait for the finales, and a win can do without them.
  const fetchFinales = () =>
    import("../board/finale.ts").then(
      (module) => (finale.value = module.playFinale),
      () => {},
    );
  addEventListener("started", () => afterPaint(fetchFinales));
  // A finale starts from where the pieces lie, so the winning move must be on the board first.
  const isDrawn = signal(false);
  board.watchers.push({ after: () => (isDrawn.value = board.view?.status === "won") });
  const won = computed(
    () => isDrawn.value && shown.value?.view.status === "won" && shown.value.scene?.id,
  );
  // A won game that is merely reopened doesn't glide into place.
  const isJustWon = () => won.value && shown.peek()?.motion === "glide";
  effect(() => {
    const play = finale.value;
    return isJustWon()
      ? untracked(() => play?.(board, (time) => hand.expectsSecondTap(time)))
      : undefined;
  });
  effect(() => {
    if (isJustWon()) sound("win");
  });
}

/** A button may go when it is pressed, as a panel's does. Its focus then passes to the board. */
function keepFocus(keyboard: Keyboard): void {
  let focused: Element | undefined;
  addEventListener("focusin", ({ target }) => {
    focused = target as Element;
  });
  new MutationObserver(() => {
    if (focused && !focused.isConnected) keyboard.rescue();
  }).observe(document.body, { childList: true, subtree: true });
}

function setUp(element: HTMLElement): void {
  const board = new Board(element, lookOf, true);
  const hand = new Hand(board, moves);
  Object.assign(live, { board, hand });
  const keyboard = new Keyboard(board, hand);
  listenToPointer(board, hand, inTurn);
  listenToShortcuts(keyboard, hand);
  keepFocus(keyboard);
  board.watchers.push({
    after() {
      buttonsBox.value = board.layout?.buttons;
      offer.value = board.layout?.offer;
      foot.value = board.layout?.foot ?? 0;
      // After the buttons have been drawn, and before the paint.
      queueMicrotask(makeRoom);
    },
  });
  keepFitted(board, stockAtBottom);
  const order = computed(() => settings.value.sort + settings.value.highFirst);
  let drawn = "";
  effect(() => {
    const { view, motion, scene }: Partial<Shown> = opening.value
      ? { view: opening.value.table }
      : (shown.value ?? {});
    if (!view) return;
    // A hint or the engine may arrive while a card is in hand, and must leave it there.
    const wanted = order.value + position.peek();
    if (!scene || drawn !== wanted) {
      hand.empty();
      board.draw(lookOf(view.game).sorted?.(view, settings.peek()) ?? view, motion ?? "none");
    }
    drawn = scene ? wanted : "";
    setAttributes(element, {
      "data-status": view.status ?? null,
      "data-waiting": view.sheet && (scene?.waiting ?? true) ? "" : null,
    });
  });
  effect(() => setAttributes(element, { "aria-busy": `${!isReady.value || isBehind.value}` }));
  celebrateWins(board, hand);
  new MutationObserver(() => {
    isShowing.value = element.classList.contains("cascading");
  }).observe(element, { attributeFilter: ["class"] });
}

export function Table() {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (element.current) setUp(element.current);
  }, []);
  return <section ref={element} class="board live" aria-label={t("board-name")} />;
}
