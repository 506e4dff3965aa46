// Mouse, finger and pen, by one path: a press becomes a drag if it travels, and otherwise a tap.
import type { Board } from "./board.ts";
import type { Card } from "./card.ts";
import { motionIsWelcome } from "./dom.ts";
import type { Hand } from "./hand.ts";
import { type Box, overlap, type Point } from "./layout.ts";
import type { Spot } from "./spot.ts";

const DRAG_FROM_PX = 4;
const CLICK_FOLLOWS_MS = 500;
/** A press that strays by less than this share of a card's width is still a tap. */
const TAP_SLOP = 0.2;

interface Press {
  pointer: number;
  start: Point;
  corner: Point;
  /** How far the table had shrunk, to make room for a panel. */
  scale: number;
  strayed: number;
  spot: Spot | undefined;
  card: Card | undefined;
  run: Card[];
}

/** `inTurn` holds a touch back while an earlier one has yet to be answered. `signal` ends it all. */
export function listenToPointer(
  board: Board,
  hand: Hand,
  inTurn: (work: () => void) => void,
  signal?: AbortSignal,
) {
  const { element } = board;
  const onWindow = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
    capture = false,
  ) => addEventListener(type, listener, { signal, capture });
  let press: Press | undefined;
  let lastRelease = Number.NEGATIVE_INFINITY;

  const travel = (event: PointerEvent, { start, scale }: Press): Point => ({
    x: (event.clientX - start.x) / scale,
    y: (event.clientY - start.y) / scale,
  });

  function release(): void {
    for (const card of press?.run ?? []) card.letGo(motionIsWelcome());
    press = undefined;
    board.showLandings(hand.piece);
  }

  /** The piles under a card, the one that it covers most first. */
  function pilesUnder(box: Box, from: Spot | undefined): string[] {
    return [...board.spots.values()]
      .filter((spot) => spot !== from && (spot.place?.catches || !spot.element.hidden))
      .filter((spot) => !spot.place?.inert && overlap(box, spot.lane) > 0)
      .sort(
        (one, other) =>
          overlap(box, other.covered) - overlap(box, one.covered) ||
          overlap(box, other.lane) - overlap(box, one.lane),
      )
      .map((spot) => spot.pile.name);
  }

  const isOverHand = ({ clientX, clientY }: PointerEvent) =>
    board.find(document.elementFromPoint(clientX, clientY)).spot?.pile.loose;

  function drop(card: Card, from: Spot | undefined, by: Point): void {
    if (!board.layout) return;
    const box = {
      x: card.at.x + by.x,
      y: card.at.y + by.y,
      ...(from?.place?.size ?? board.layout.card),
    };
    // Brought back to where it lay, a card may still graze the next pile.
    const returned = Math.hypot(by.x, by.y) <= box.width * TAP_SLOP;
    const piles = returned ? [] : pilesUnder(box, from);
    inTurn(() => hand.drop(card.id, piles));
  }

  function tap({ spot, card, start, corner, scale }: Press, time: number): void {
    const at = { x: (start.x - corner.x) / scale, y: (start.y - corner.y) / scale };
    const isBelow = spot && at.y > spot.covered.y + spot.covered.height;
    const tapped = { pile: spot?.pile.name ?? "", touched: card?.id, time, at };
    inTurn(() => hand.tap(tapped, !spot || (!card && Boolean(isBelow))));
  }

  element.addEventListener("pointerdown", (event) => {
    // On a Mac, a click with Ctrl is a right-click.
    if (event.button !== 0 || event.ctrlKey) return;
    // A second finger is another tap, unless the first is dragging.
    if (press && press.pointer !== event.pointerId) {
      if (press.strayed > DRAG_FROM_PX && press.run.length) return;
      tap(press, event.timeStamp);
    }
    release();
    const { spot, card } = hand.aim(event.target);
    const run = card && board.isFree(card.id) ? board.runFrom(card.id) : [];
    const start = { x: event.clientX, y: event.clientY };
    const corner = element.getBoundingClientRect();
    const scale = corner.width / element.offsetWidth;
    press = { pointer: event.pointerId, start, corner, scale, strayed: 0, spot, card, run };
  });

  // These are on the window, as a drag may leave the board.
  onWindow("pointermove", (event) => {
    if (event.pointerId !== press?.pointer) return;
    const by = travel(event, press);
    const wasDragging = press.strayed > DRAG_FROM_PX;
    press.strayed = Math.max(press.strayed, Math.hypot(by.x, by.y));
    if (press.strayed <= DRAG_FROM_PX) return;
    if (!wasDragging && press.run[0]) board.showLandings(press.run[0].id);
    for (const card of press.run) card.hold(by);
  });

  onWindow("pointerup", (event) => {
    if (element.contains(event.target as Node)) lastRelease = event.timeStamp;
    if (event.pointerId !== press?.pointer) return;
    const ended = press;
    const width = board.layout?.card.width ?? 0;
    const by = travel(event, ended);
    const strayed = Math.max(ended.strayed, Math.hypot(by.x, by.y));
    release();
    const [lead] = ended.run;
    if (lead && strayed > width * TAP_SLOP) drop(lead, ended.spot, by);
    // Flicking the stock towards the waste, or pulling it to one's hand, is a way to draw.
    else if (strayed < 2 * width || isOverHand(event)) tap(ended, event.timeStamp);
  });

  onWindow("pointercancel", (event) => event.pointerId === press?.pointer && release());
  onWindow("blur", release);
  onWindow("keydown", () => hand.forget());
  onWindow(
    "click",
    ({ target }) => target instanceof Element && target.closest("button") && hand.forget(),
    true,
  );
  // The mouse events that a browser makes up after a touch would delay the move's first frame.
  element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  // A key or a turn of the screen has moved the cards from under the finger.
  board.watchers.push({ before: () => press?.run.length && release() });

  // A screen reader may send a click with no pointer before it.
  element.addEventListener("click", (event) => {
    if (event.isTrusted && event.timeStamp - lastRelease < CLICK_FOLLOWS_MS) return;
    const { spot, card } = hand.aim(event.target);
    if (!spot) return;
    // Its cursor follows the focus, and would be lost if this control went in the move.
    (card?.element ?? spot.outline).focus({ preventScroll: true });
    inTurn(() => hand.tap({ pile: spot.pile.name, touched: card?.id, time: event.timeStamp }));
  });

  element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // A long press with a finger also asks for the menu, but it is the start of a drag.
    if (press) return;
    const { card } = hand.aim(event.target);
    hand.empty();
    hand.forget();
    if (board.spots.has("fc")) hand.moves.sendAllHome();
    else if (card && board.isFree(card.id)) hand.moves.sendHome(card.id);
  });
}
