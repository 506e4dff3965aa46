// A hand under review, with every card up: a row for each seat, and one for the middle.
import { CARD_SHAPE } from "../../board/faces.ts";
import { cardOfWidth, type Room } from "../../board/layout.ts";
import type { View } from "../../engine/types.ts";
import { fanned } from "./fan.ts";
import type { Seats } from "./seats.ts";

const GAP = 6;
/** A sign's print grows with the cards. */
const SIGN = { least: 80, share: 0.2, cards: 1.75 };
/** In card widths: thirteen cards, each showing its corner. */
const HAND = 6.6;

/** `beside` is the room to leave after each hand, in card widths. */
export function rowsFor(view: View, room: Room, beside = 0): Seats {
  const piles = new Map(view.piles.map((pile) => [pile.name, pile]));
  const names = [...["w", "n", "e"].filter((name) => piles.has(name)), "", "hand"];
  const left = Math.max(SIGN.least, room.width * SIGN.share);
  const [across, pitch] = [room.width - left - GAP, (room.height - GAP) / names.length];
  const width = Math.min((pitch - GAP) / CARD_SHAPE, across / (HAND + beside), left / SIGN.cards);
  const card = cardOfWidth(width);
  const boxOf = (row: number) => ({
    x: left,
    y: GAP / 2 + row * pitch + (pitch - card.height) / 2,
    width: across - beside * card.width,
    height: card.height,
  });
  const middle = { ...boxOf(names.indexOf("")), width: across };
  const seats: Seats = {
    card,
    style: "compact",
    places: {},
    signs: {},
    trays: [],
    middle,
    buttons: middle,
  };
  for (const [row, name] of names.entries()) {
    const [pile, box] = [piles.get(name), boxOf(row)];
    if (!pile) continue;
    seats.places[name] = fanned(pile, card, box);
    seats.signs[name] = { x: left / 2, y: box.y + card.height / 2 };
  }
  return seats;
}
