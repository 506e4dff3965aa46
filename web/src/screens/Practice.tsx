// The practice board: the real board and its input, over the whole screen, with a sentence by it.
import { computed, effect, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../board/board.ts";
import { setAttributes } from "../board/dom.ts";
import { Hand, type Moves, selection } from "../board/hand.ts";
import { Keyboard } from "../board/keyboard.ts";
import type { Box } from "../board/layout.ts";
import { listenToPointer } from "../board/pointer.ts";
import { ask } from "../engine/engine.ts";
import type { Pick } from "../engine/types.ts";
import { lookOf } from "../games/registry.ts";
import { loadPractice, openPractice, type Practice, type Start } from "../play/practice.ts";
import { settings } from "../storage/settings.ts";
import { t } from "../words/format.ts";
import { TableButtons } from "./Buttons.tsx";
import { keepFitted } from "./fitting.ts";
import { Icon } from "./Icon.tsx";
import { Speech } from "./Messages.tsx";
import { Loading } from "./parts.tsx";
import { backOneScreen, closeScreens } from "./route.ts";
import { keyOf } from "./shortcuts.ts";
import { isStockAtBottomIn } from "./stock-side.ts";
import "../styles/practice.css";

/** Undefined until it is ready. A new `key` opens it afresh, and leaving closes it. */
export function usePractice(start: Start | undefined, key: unknown): Practice | Error | undefined {
  const [opened, setOpened] = useState<{ key: unknown; found: Practice | Error }>();
  useEffect(() => {
    if (!start) return;
    let [wanted, practice]: [boolean, Practice?] = [true];
    loadPractice(start.game)
      .then(() => {
        if (!wanted) return;
        practice = openPractice(start);
        setOpened({ key, found: practice });
      })
      .catch((found: Error) => wanted && setOpened({ key, found }));
    return () => {
      wanted = false;
      practice?.close();
    };
  }, [key, !start]);
  return opened?.key === key ? opened?.found : undefined;
}

function movesOf(practice: Practice, board: Board, pickUp: (piece: number) => void): Moves {
  return {
    play: (choices) => practice.attempt(() => ask("practice.play", choices)),
    sendHome: (piece) => practice.attempt(() => ask("practice.send_home", piece)),
    playBest(piece) {
      const isPlain = board.view?.plainMoves?.some(([first]) => first === piece) ?? true;
      if (settings.peek().oneTap && !isPlain && board.placesFor(piece).length) pickUp(piece);
      else void practice.attempt(() => ask("practice.play_best", piece));
    },
    // Each move is judged, so none is made in bulk or swapped for another.
    sendAllHome() {},
    redirect() {},
    catchUp() {},
  };
}

/** A pile stands for its top card, or else its empty place. */
function mark(board: Board, picks: Pick[]): void {
  for (const each of board.element.querySelectorAll(".marked")) each.classList.remove("marked");
  for (const pick of picks) {
    const spot = board.spots.get(String(pick));
    const card = board.cards.get(spot ? (spot.pile.pieces.at(-1)?.id ?? -1) : Number(pick));
    (card?.element ?? spot?.outline)?.classList.add("marked");
  }
}

type Keys = Record<string, (() => unknown) | undefined>;

function listenToKeys(keyboard: Keyboard, hand: Hand, keys: () => Keys, signal: AbortSignal) {
  function act(event: KeyboardEvent): boolean {
    const key = keyOf(event);
    if (event.ctrlKey || event.metaKey || event.altKey) return false;
    // With nothing in hand, Escape closes the screen.
    if (key === "escape" && hand.piece !== undefined) hand.putBack();
    else if (key.startsWith("arrow")) keyboard.focus();
    else if (!settings.peek().letterKeys) return false;
    else if (!keyboard.shortcut(key)) {
      if (!event.repeat) keys()[key]?.();
      return key in keys();
    }
    return true;
  }
  const listener = (event: KeyboardEvent) =>
    !event.defaultPrevented && act(event) && event.preventDefault();
  addEventListener("keydown", listener, { signal });
}

function Felt({ practice, keys }: { practice: Practice; keys: Keys }) {
  const element = useRef<HTMLElement>(null);
  const buttonsBox = useSignal<Box | undefined>(undefined);
  const moves = useRef<Moves>(null);
  const latestKeys = useRef(keys);
  latestKeys.current = keys;

  useLayoutEffect(() => {
    const felt = element.current as HTMLElement;
    const [leaving, onTheTable] = [new AbortController(), selection.peek()];
    selection.value = [];
    const board = new Board(felt, lookOf, true);
    moves.current = movesOf(practice, board, (piece) => hand.take([piece]));
    const hand: Hand = new Hand(board, moves.current);
    const keyboard = new Keyboard(board, hand);
    const isHeld = computed(() => practice.locked.value || practice.busy.value);
    hand.isIdle = () => isHeld.peek();
    listenToPointer(board, hand, (work) => isHeld.peek() || work(), leaving.signal);
    listenToKeys(keyboard, hand, () => latestKeys.current, leaving.signal);
    board.watchers.push({ after: () => (buttonsBox.value = board.layout?.buttons) });
    // A button may go when it is pressed. Its focus then passes to the next, or to the board.
    const screen = felt.closest(".practice") as HTMLElement;
    const focusKeeper = new MutationObserver(() => {
      if (document.activeElement === document.body) keyboard.focus();
    });
    focusKeeper.observe(screen.querySelector(".practice-buttons") as Node, { childList: true });
    const stops = [
      keepFitted(
        board,
        computed(() => isStockAtBottomIn(practice.step.value.view)),
      ),
      practice.shown.subscribe(({ view, motion }) => {
        hand.empty();
        board.draw(view, motion);
      }),
      practice.pointed.subscribe((picks) => board.pointOut(picks)),
      practice.marked.subscribe((picks) => mark(board, picks)),
      effect(() => setAttributes(felt, { "aria-busy": `${practice.busy.value}` })),
    ];
    if (document.activeElement === document.body) keyboard.focus();
    return () => {
      for (const stop of stops) stop();
      leaving.abort();
      focusKeeper.disconnect();
      selection.value = onTheTable;
    };
  }, []);

  const isOpen = !practice.locked.value && !practice.busy.value;
  return (
    <div class="practice-felt">
      <section ref={element} class="board live" aria-label={t("board-name")} />
      {isOpen && buttonsBox.value && (
        <TableButtons
          view={practice.shown.value.view}
          box={buttonsBox.value}
          hinted={practice.pointed.value.at(-1) ?? ""}
          play={(picks) => moves.current?.play(picks)}
        />
      )}
    </div>
  );
}

function Words({ practice }: { practice: Practice }) {
  const { text, tone } = practice.words.value;
  return (
    <p class="practice-words" data-tone={tone}>
      {tone && <Icon name={tone === "right" ? "done" : "close"} />}
      <span>{text}</span>
    </p>
  );
}

interface PracticeProps {
  practice: Practice | Error | undefined;
  title: string;
  /** A few quiet words by the title. */
  note?: string;
  /** What some letter keys do. The board's own come first. */
  keys?: Keys;
  onBack?(): void;
  /** Something to show above the sentence. */
  aside?: ComponentChildren;
  /** Its buttons. */
  children?: ComponentChildren;
}

let boards = 0;
const numbers = new WeakMap<Practice, number>();
const numberOf = (practice: Practice) =>
  numbers.get(practice) ?? numbers.set(practice, ++boards).get(practice);

export function PracticeBoard(props: PracticeProps) {
  const { practice, title, note, keys = {}, onBack = backOneScreen, aside, children } = props;
  const element = useRef<HTMLDivElement>(null);
  const ready = practice instanceof Error ? undefined : practice;
  useLayoutEffect(() => {
    const dialog = element.current?.closest("dialog");
    dialog?.toggleAttribute("data-full", true);
    return () => dialog?.toggleAttribute("data-full", false);
  }, []);
  return (
    <div ref={element} class="practice">
      <div class="practice-top">
        <button type="button" class="round" aria-label={t("screen-back")} onClick={onBack}>
          <Icon name="back" />
        </button>
        <h2>
          {title} {note && <small>{note}</small>}
        </h2>
        <button type="button" class="round" aria-label={t("screen-close")} onClick={closeScreens}>
          <Icon name="close" />
        </button>
      </div>
      {ready && <Felt key={numberOf(ready)} practice={ready} keys={keys} />}
      <div class="practice-foot">
        {ready?.refusal.value && <p class="practice-refusal">{ready.refusal.value}</p>}
        <div class="practice-said">
          {aside}
          {ready ? <Words practice={ready} /> : <Loading fault={practice as Error | undefined} />}
        </div>
        <div class="practice-buttons">{children}</div>
      </div>
      <Speech />
    </div>
  );
}
