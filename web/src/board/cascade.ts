// The celebration: the cards leap from their piles, top ones first, and bounce off the table.
import type { Board } from "./board.ts";
import { motionIsWelcome, translation } from "./dom.ts";
import type { Flight, Point, Size } from "./layout.ts";

const BETWEEN_CARDS_MS = 85;
const STEPS_A_SECOND = 30;
const BOUNCE = 0.74;

function leap(from: Point, card: Size, table: Size, turn: number): Flight {
  const towardsMiddle = from.x > table.width / 2 ? -1 : 1;
  const direction = Math.random() < 0.8 ? towardsMiddle : -towardsMiddle;
  const across = (direction * table.width * (0.22 + 0.25 * Math.random())) / STEPS_A_SECOND;
  const gravity = (table.height * 2.6) / STEPS_A_SECOND ** 2;
  const spin = direction * 6 * Math.random();
  const floor = table.height - card.height - from.y;
  const steps: Keyframe[] = [];
  // From a pile low on the table, they leap high enough to be seen.
  const spring = Math.max(gravity * 7, Math.sqrt(2 * gravity * Math.max(0, from.y)));
  let [x, y, fall] = [0, 0, -spring * Math.random()];
  while (from.x + x > -2 * card.width && from.x + x < table.width + card.width) {
    steps.push({ transform: `${translation(x, y)} rotate(${spin * steps.length}deg)` });
    fall += gravity;
    [x, y] = [x + across, Math.min(y + fall, floor)];
    if (y === floor) fall *= -BOUNCE;
  }
  const duration = (1000 * steps.length) / STEPS_A_SECOND;
  return { steps, duration, delay: 300 + turn * BETWEEN_CARDS_MS };
}

/** Any press or key skips it. Returns a function that ends it too. */
export function cascade(board: Board): () => void {
  const { layout } = board;
  if (!layout || !motionIsWelcome()) return () => {};
  const size = layout.card;
  const table = { width: board.element.clientWidth, height: board.element.clientHeight };
  const cards = [...board.spots.values()]
    .flatMap(({ pile }) => pile.pieces.map(({ id }, level) => ({ id, level })))
    .sort((one, other) => other.level - one.level)
    .flatMap(({ id }) => board.cards.get(id) ?? []);
  const flights = cards.map((card, turn) => {
    const piece = { ...card.at, ...(layout.places[card.pile]?.size ?? size), pile: card.pile };
    const { steps, duration, delay } =
      board.look.flourish?.(piece, turn, layout) ?? leap(card.at, size, table, turn);
    return card.body.animate(steps, { duration, delay, fill: "forwards" });
  });
  const skipping = new AbortController();
  const end = () => {
    skipping.abort();
    for (const flight of flights) flight.cancel();
    board.element.classList.remove("cascading");
  };
  board.element.classList.add("cascading");
  for (const type of ["pointerdown", "keydown", "resize"]) {
    // Captured, or the press that won would bubble up to here and skip it.
    addEventListener(type, end, { signal: skipping.signal, capture: true });
  }
  Promise.all(flights.map((flight) => flight.finished)).then(end, () => {});
  return end;
}
