// Gin Rummy: the stock and the discards lie in the middle, and both hands are laid out at the end.
import "./look.css";
import { emptyTable } from "../../board/frame.ts";
import { cardOfWidth, type Layout, type Look, type Room } from "../../board/layout.ts";
import type { View } from "../../engine/types.ts";
import { t } from "../../words/format.ts";
import { MIDDLE_HEIGHT, middlePiles, signByPiles } from "../match/middle.ts";
import { seatsFor } from "../match/seats.ts";
import { sorted } from "../match/sorted.ts";
import { showdown } from "./showdown.ts";

/** In card widths, from North's cards to the middle of a sign that may be a long one. */
const SIGN_AWAY = 1;
/** At the end of a hand, the piles are no wider than this, to lie behind the panel. */
const SPENT_WIDTH = 80;

function layout(view: View, room: Room): Layout {
  const isOver = Boolean(view.sheet?.outcome);
  const seats = seatsFor({ ...view, uncovered: view.uncovered && !isOver }, room, MIDDLE_HEIGHT);
  const { card, middle, places, signs } = seats;
  const [stock, discards, own, theirs] = view.piles;
  if (!stock || !discards) return seats;
  const x = middle.x + middle.width / 2;
  if (own && theirs && isOver) {
    const size = cardOfWidth(Math.min(card.width, SPENT_WIDTH));
    Object.assign(
      places,
      middlePiles(stock, discards, size, { x: room.width / 2, y: room.height / 2 }),
    );
    return showdown(seats, own, theirs, room);
  }
  Object.assign(places, middlePiles(stock, discards, card, { x, y: middle.y + middle.height / 2 }));
  signs.limit = signByPiles(view, seats);
  if (signs.n && places.n && !signs.n.wide && !view.uncovered)
    signs.n.x = places.n.x - card.width * SIGN_AWAY;
  return seats;
}

export const look: Look = {
  emptyTable: emptyTable("gin-rummy", ["s", "d", "hand"]),
  deck: "s",
  start: "hand",
  keys: { d: "s", t: "d", c: "hand" },
  controlKeys: { p: "pass", k: "knock", x: "next" },
  prompt: t("board-prompt-discard"),
  layout,
  sorted,
};
