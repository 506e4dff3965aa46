// A card table: the player's hand along the bottom, opponents around it, and a middle to play in.
import { CARD_SHAPE, FACE_STYLES } from "../../board/faces.ts";
import {
  type Box,
  cardOfWidth,
  fitCards,
  type Layout,
  type Place,
  type Room,
  type Size,
} from "../../board/layout.ts";
import type { Pile, View } from "../../engine/types.ts";
import { fanned } from "./fan.ts";
import { rowsFor } from "./rows.ts";
import "./seats.css";

const MARGIN = 8;
const BUTTONS_HEIGHT = 48;
const SIGN_HEIGHT = 24;
const SIGN_HEIGHT_IN_PICTURE = 18;
/** The room for a sign of two lines, beside a hand. */
const SIGN_WIDTH = 112;
/** In card widths, as a sign's print grows with the cards. */
const SIGN_IN_CARDS = 1.25;
const WIDEST_CARD = 124;
/** In card heights: what a second row adds to the player's hand. */
const SECOND_ROW = 0.56;
/** In card heights: the suit that a fanned card shows under its rank. */
const SUIT_UNDER_RANK = 0.3;
/** In card heights: how far a selected card rises. */
const RISE = 0.13;
/** In card widths: how much of a detailed face must show for its suit to. */
const SUIT_SHOWS = 0.46;
/** The size of an opponent's cards against the player's: hidden, and shown. */
const THEIRS = { hidden: 0.5, shown: 0.72 };

export interface Seats
  extends Required<Pick<Layout, "card" | "style" | "places" | "trays" | "signs" | "buttons">> {
  /** What is left for the game's own piles. */
  middle: Box;
}

/** `middleHeight` is what the game needs there, in card heights. */
export function seatsFor(view: View, room: Room, middleHeight: number): Seats {
  if (view.uncovered) return rowsFor(view, room);
  const piles = new Map(view.piles.map((pile) => [pile.name, pile]));
  const upright = room.height > room.width * 0.95;
  const flanked = piles.has("w");
  // A picture may be very small, and needs less room for words.
  const unit = Math.min(1, room.width / 300, room.height / 300);
  const isThumbnail = room.picture === "thumbnail";
  const margin = MARGIN * unit;
  const signHeight = isThumbnail ? 0 : (room.picture ? SIGN_HEIGHT_IN_PICTURE : SIGN_HEIGHT) * unit;
  const buttonsHeight = room.picture ? 0 : BUTTONS_HEIGHT * unit;
  const seatRows = upright && flanked && piles.has("n") ? 2 : Number(upright || piles.has("n"));
  const isSquat = room.picture && room.height < room.width * 1.15;
  const handHeight = upright && !isSquat ? 1 + SECOND_ROW : 1;
  const cardsHigh = handHeight + middleHeight + seatRows * THEIRS.hidden;
  const words = buttonsHeight + (upright ? (seatRows + 1) * (signHeight + margin) : 0) + 4 * margin;
  const byHeight = (room.height - words) / cardsHigh / CARD_SHAPE;
  const byWidth = room.width / (isThumbnail ? 4.2 : upright ? 4.9 : 8.5);
  const { style, width } = fitCards(room, () => Math.min(byHeight, byWidth, WIDEST_CARD));
  const card = cardOfWidth(width);

  const across = room.width - 2 * margin;
  const aside = upright ? 0 : Math.max(SIGN_WIDTH * unit, card.width * SIGN_IN_CARDS);
  const bottom = room.height - margin - (upright ? signHeight + margin : 0);
  // A second row drops clear of a large index. The middle gives up the room, not the cards.
  const drop = Math.max(SECOND_ROW, FACE_STYLES[style].strip + SUIT_UNDER_RANK);
  const rows = handHeight > 1 ? 1 + drop : 1;
  const hand = { x: margin + aside, y: bottom - card.height * rows };
  const places: Record<string, Place> = {};
  const signs: Seats["signs"] = {};
  const own = piles.get("hand");
  const box = { ...hand, width: across - 2 * aside, height: card.height * rows };
  if (own) places.hand = fanned(own, card, box);
  signs.hand = upright
    ? { x: room.width / 2, y: bottom + margin + signHeight / 2, wide: true }
    : { x: (margin + aside) / 2, y: bottom - card.height / 2 };

  const isShown = [piles.get("w"), piles.get("n")].some((pile) => pile?.pieces[0]?.card);
  const seatHeight =
    card.height * THEIRS[isShown && upright ? "shown" : "hidden"] +
    (upright ? signHeight + margin : 0);
  const top = margin + seatRows * seatHeight;
  const buttons = {
    x: margin,
    y: hand.y - Math.max(margin, card.height * RISE) - buttonsHeight,
    width: across,
    height: buttonsHeight,
  };
  const flank = upright || !flanked ? 0 : across * 0.26;
  const middle = { x: margin + flank, y: top, width: across - 2 * flank, height: buttons.y - top };

  /** The cards hang from `y`, so that they can grow when they are shown. */
  function seat(pile: Pile, x: number, y: number, room: number): Size {
    const size = cardOfWidth(card.width * THEIRS[pile.pieces[0]?.card ? "shown" : "hidden"]);
    const place = fanned(pile, size, { x: x - room / 2, y, width: room, height: size.height });
    places[pile.name] = { ...place, size };
    return size;
  }

  const north = piles.get("n");
  if (north && upright) {
    seat(north, room.width / 2, margin + signHeight + margin / 2, across);
    signs.n = { x: room.width / 2, y: margin + signHeight / 2, wide: true };
  } else if (north) {
    const size = seat(north, room.width / 2, margin / 2, across - 2 * Math.max(aside, flank));
    signs.n = {
      x: (places.n?.x ?? 0) - aside / 2,
      y: margin / 2 + Math.max(size.height / 2, signHeight),
    };
  }
  for (const [name, side] of [
    ["w", -1],
    ["e", 1],
  ] as const) {
    const pile = piles.get(name);
    const span = upright ? across / 2 - margin : flank;
    const x = room.width / 2 + (side * (across - span)) / 2;
    const y = upright ? top - seatHeight : top + (middle.height - seatHeight - signHeight) / 2;
    if (pile) seat(pile, x, y + signHeight + margin / 2, span);
    signs[name] = { x, y: y + signHeight / 2, wide: true };
  }
  // A detailed face has its suit beside its rank, which a tight fan would cover.
  const [first, ...rest] = places.hand?.offsets ?? [];
  const isTight =
    first && rest.some(({ x, y }) => y === first.y && x - first.x < card.width * SUIT_SHOWS);
  const faces = isTight && style === "detailed" ? "compact" : style;
  return { card, style: faces, places, signs, buttons, middle, trays: [] };
}
