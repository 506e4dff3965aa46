// Hearts: the trick is a cross in the middle, and each seat's tricks lie near it.
import { CARD_SHAPE } from "../../board/faces.ts";
import { emptyTable } from "../../board/frame.ts";
import {
  cardOfWidth,
  fannedTop,
  type Layout,
  type Look,
  type Place,
  type Point,
  type Room,
  type Size,
} from "../../board/layout.ts";
import type { Pile, View } from "../../engine/types.ts";
import { t } from "../../words/format.ts";
import { rowsFor } from "../match/rows.ts";
import { type Seats, seatsFor } from "../match/seats.ts";
import { sorted } from "../match/sorted.ts";
import "./look.css";

/** Each seat's hand, its place in the middle and its tricks, and which way from the centre it is. */
const SEATS = [
  { hand: "hand", played: "played-s", taken: "taken-s", x: 0, y: 1 },
  { hand: "w", played: "played-w", taken: "taken-w", x: -1, y: 0 },
  { hand: "n", played: "played-n", taken: "taken-n", x: 0, y: -1 },
  { hand: "e", played: "played-e", taken: "taken-e", x: 1, y: 0 },
];
/** In card heights. Below 2, the player's card lies over the foot of North's. */
const MIDDLE_HEIGHT = 1.6;
/** On an upright screen, the tricks that are taken lie in the middle's corners. */
const WITH_CORNERS = 2.15;
const CAPTION_PX = 8;
// In card widths.
const APART = { trick: 1.08, passes: 1.34 };
const PASS_STEP = { hidden: 0.12, shown: 0.52 };
const TAKEN = { size: 0.58, step: 0.56, span: 1 + 3 * 0.56 };
const ROOM_AFTER_HAND = { trick: 1.25, pass: 2.25 };
/** The player's hand at its widest once a trick has been played, and the least room beside it. */
const WIDEST_HAND = 7.9;
const BESIDE_HAND_PX = 112;

const faces = (pile: Pile) => pile.pieces.filter((piece) => piece.card);

/** A fan about a middle, of the face-up cards if there are any. */
function fanAbout(pile: Pile, middle: Point, step: number, shown: number): Place {
  const offsets = fannedTop(pile, shown, { x: Math.round(step), y: 0 });
  const x = Math.round(middle.x - (offsets.at(-1)?.x ?? 0) / 2);
  return { x, y: Math.round(middle.y), offsets, bare: true };
}

const isUpright = ({ middle }: Seats, room: Room) => middle.width > room.width * 0.8;

/** Where a seat's tricks lie: the middle of their top edge, and the size of a card there. */
function tricksOf(seat: string, seats: Seats, room: Room): Point & { size: Size } {
  const { card, middle, places, signs } = seats;
  const [gap, upright] = [card.width / 10, isUpright(seats, room)];
  const beside = Math.max(BESIDE_HAND_PX, (room.width - WIDEST_HAND * card.width) / 2) - 2 * gap;
  const { y: top = 0, size: theirs = card } = places[seat] ?? {};
  // These two share a row with a hand.
  const tight: Record<string, number> = upright
    ? { n: theirs.width }
    : { hand: beside / TAKEN.span };
  // The others keep clear of the trick, above it or beside it.
  const corner = Math.max(
    ((middle.height - card.height) / 2 - gap - CAPTION_PX) / CARD_SHAPE,
    (room.width / 2 - card.width * (APART.trick + 0.5) - 2 * gap) / TAKEN.span,
  );
  const most = tight[seat] ?? (upright && !room.picture ? corner : card.width);
  const size = cardOfWidth(Math.min(card.width * TAKEN.size, most));
  const edge = (size.width * TAKEN.span) / 2 + gap;
  const right = room.width - edge;
  const { x = 0, y = 0 } = signs[seat] ?? {};
  const foot = top + theirs.height;
  if (seat === "hand") {
    const bottom = upright ? middle.y + middle.height - gap : y + size.height / 2;
    return { x: right, y: bottom - size.height, size };
  }
  if (seat !== "n") return { x: upright ? (seat === "w" ? edge : right) : x, y: foot + gap, size };
  return upright
    ? { x: right, y: top - gap / 2, size }
    : { x: room.width / 2 + card.width + edge, y: top, size };
}

/** Each seat's card in the trick lies after its hand, and the last trick in the middle row. */
function inRows(view: View, spread: Pile[], room: Room): Layout {
  const piles = new Map(view.piles.map((pile) => [pile.name, pile]));
  const isPassing = !view.signs?.some(({ name }) => name.endsWith("broken"));
  const after = ROOM_AFTER_HAND[isPassing ? "pass" : "trick"];
  const seats = rowsFor({ ...view, piles: spread }, room, after);
  const { card, middle, places, signs } = seats;
  const centre = { x: middle.x + (middle.width - card.width) / 2, y: middle.y };
  for (const seat of SEATS) {
    const [played, taken, fan] = [piles.get(seat.played), piles.get(seat.taken), places[seat.hand]];
    if (!played || !taken || !fan) continue;
    const offsets = fannedTop(played, 3, { x: Math.round(card.width * PASS_STEP.shown), y: 0 });
    const x = middle.x + middle.width - card.width - (offsets.at(-1)?.x ?? 0);
    places[seat.played] = { x, y: fan.y, offsets, bare: true, layer: 60 };
    const shown = faces(taken).length;
    places[seat.taken] =
      view.sheet?.outcome && shown
        ? spreadOver(fan, taken)
        : { ...fanAbout(taken, centre, card.width * TAKEN.step, shown), layer: shown && 60 };
  }
  signs.broken = signs.unbroken = { x: signs.hand?.x ?? 0, y: middle.y + card.height / 2 };
  signs.pass = { x: centre.x + card.width / 2, y: middle.y + card.height / 2, wide: true };
  return seats;
}

/** Tricks whose cards that count are fanned where the hand was. */
function spreadOver(fan: Place, taken: Pile): Place {
  const under = taken.pieces.slice(faces(taken).length).flatMap(() => fan.offsets.slice(0, 1));
  return { ...fan, offsets: [...under, ...fan.offsets] };
}

function layout(view: View, room: Room): Layout {
  const piles = new Map(view.piles.map((pile) => [pile.name, pile]));
  const isOver = Boolean(view.sheet?.outcome);
  // Once the hands are empty, the cards that count are spread in their places.
  const spread = SEATS.flatMap(({ hand, taken }) => {
    const pile = piles.get(isOver ? taken : hand);
    return pile ? { ...pile, name: hand, pieces: isOver ? faces(pile) : pile.pieces } : [];
  });
  if (view.uncovered) return inRows(view, spread, room);
  const hasCorners = room.height > room.width * 1.15;
  const seats = seatsFor(
    { ...view, piles: spread },
    room,
    hasCorners ? WITH_CORNERS : MIDDLE_HEIGHT,
  );
  const { card, middle, places, signs } = seats;
  const print = room.largePrint ? 1.25 : 1;
  const centre = { x: middle.x + middle.width / 2, y: middle.y + middle.height / 2 };
  const rise = Math.min(middle.height - card.height * 1.04, card.height * 1.06) / 2;

  for (const seat of SEATS) {
    const [played, taken] = [piles.get(seat.played), piles.get(seat.taken)];
    if (!played || !taken) continue;
    const step = card.width * PASS_STEP[faces(played).length ? "shown" : "hidden"];
    const apart = played.pieces.length > 1 ? APART.passes : APART.trick;
    const at = {
      x: centre.x + card.width * (seat.x * apart - 0.5),
      y: centre.y + seat.y * rise - card.height / 2,
    };
    places[seat.played] = { ...fanAbout(played, at, step, 3), layer: 60 + 4 * seat.y };

    const [fan, shown] = [places[seat.hand], faces(taken).length];
    if (isOver && shown && fan) {
      places[seat.taken] = { size: card, ...spreadOver(fan, taken) };
    } else {
      const { size, ...top } = tricksOf(seat.hand, seats, room);
      const corner = { x: top.x - size.width / 2, y: top.y };
      places[seat.taken] = { ...fanAbout(taken, corner, size.width * TAKEN.step, shown), size };
      signs[seat.taken] = { x: top.x, y: top.y + size.height };
    }
  }
  // A card is played by letting go of it anywhere above the hand.
  const own = places["played-s"];
  if (own) own.catches = { x: 0, y: 0, width: room.width, height: seats.buttons.y };

  const status = isUpright(seats, room)
    ? { x: middle.x + Math.max(32, card.width * 0.56) * print, y: middle.y + middle.height - 22 }
    : { x: signs.w?.x ?? 0, y: middle.y / 2 };
  signs.broken = signs.unbroken = status;
  signs.pass = centre;
  return seats;
}

export const look: Look = {
  emptyTable: emptyTable("hearts", ["hand"]),
  deck: "played-n",
  start: "hand",
  keys: {},
  controlKeys: { p: "pass", t: "trick", l: "last", x: "next" },
  prompt: t("board-prompt-pass"),
  layout,
  sorted,
};
