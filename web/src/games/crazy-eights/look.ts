// Crazy Eights: the stock and the discards lie side by side in the middle.
import "./look.css";
import { emptyTable } from "../../board/frame.ts";
import type { Layout, Look, Room } from "../../board/layout.ts";
import type { View } from "../../engine/types.ts";
import { t } from "../../words/format.ts";
import { MIDDLE_HEIGHT, middlePiles, signByPiles } from "../match/middle.ts";
import { seatsFor } from "../match/seats.ts";
import { sorted } from "../match/sorted.ts";

function layout(view: View, room: Room): Layout {
  const seats = seatsFor(view, room, MIDDLE_HEIGHT);
  const { card, middle, places, signs } = seats;
  const [stock, discards] = view.piles;
  if (!stock || !discards) return seats;
  const centre = { x: middle.x + middle.width / 2, y: middle.y + middle.height / 2 };
  const { s, d } = middlePiles(stock, discards, card, centre);
  Object.assign(places, { s, d });
  signs.suit = { x: d.x + (d.offsets.at(-1)?.x ?? 0) + card.width / 2, y: d.y + card.height };
  signs.way = signByPiles(view, seats);
  return seats;
}

export const look: Look = {
  emptyTable: emptyTable("crazy-eights", ["s", "d", "hand"]),
  deck: "s",
  start: "hand",
  keys: { d: "s" },
  controlKeys: { 1: "clubs", 2: "diamonds", 3: "hearts", 4: "spades", x: "next" },
  prompt: t("board-prompt-suit"),
  layout,
  sorted,
};
