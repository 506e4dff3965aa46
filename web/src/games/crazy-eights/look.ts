// Crazy Eights: the stock and the discards lie side by side in the middle.
import { emptyTable } from "../../board/frame.ts";
import { fannedTop, type Layout, type Look, type Room, stacked } from "../../board/layout.ts";
import type { View } from "../../engine/types.ts";
import { seatsFor } from "../match/seats.ts";

const MIDDLE_HEIGHT = 1.25;
/** So many of the latest discards show, to tell what each opponent played. */
const DISCARDS_SHOWN = 3;
const DISCARD_STEP = 0.42;

function layout(view: View, room: Room): Layout {
  const seats = seatsFor(view, room, MIDDLE_HEIGHT);
  const { card, middle, places, signs } = seats;
  const [stock, discards] = view.piles;
  if (!stock || !discards) return seats;
  const step = { x: Math.round(card.width * DISCARD_STEP), y: 0 };
  const [gap, fan] = [card.width * 0.35, card.width + (DISCARDS_SHOWN - 1) * step.x];
  const left = middle.x + (middle.width - card.width - gap - fan) / 2;
  const y = Math.round(middle.y + (middle.height - card.height) / 2);
  const x = Math.round(left + card.width + gap);
  const counts = { cards: stock.pieces.length, recycles: 0 };
  places.s = { x: Math.round(left), y, offsets: stacked(stock), counts };
  places.d = { x, y, offsets: fannedTop(discards, DISCARDS_SHOWN, step) };
  const top = x + (places.d.offsets.at(-1)?.x ?? 0);
  signs.suit = { x: top + card.width / 2, y: y + card.height };
  return seats;
}

export const look: Look = {
  emptyTable: emptyTable("crazy-eights", ["s", "d", "hand"]),
  deck: "s",
  start: "hand",
  keys: { d: "s" },
  controlKeys: { 1: "clubs", 2: "diamonds", 3: "hearts", 4: "spades", x: "next" },
  prompt: "Now name a suit.",
  cover: { rules: { players: 3 }, deal: 5 },
  layout,
};
