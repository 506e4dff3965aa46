// The end of a hand: each player's cards in one row of captioned groups, clear of the score panel.
import { CARD_SHAPE } from "../../board/faces.ts";
import { cardOfWidth, type Layout, type Place, type Room, type Size } from "../../board/layout.ts";
import type { Pile } from "../../engine/types.ts";
import type { Seats } from "../match/seats.ts";

const MARGIN = 6;
const CAPTION = { width: 60, height: 16 };
const SIGN = { width: 132, inCards: 1.25, height: 28 };
/** The panel is in the middle of the table, and has a form of its own on a low one. */
const PANEL_HEIGHT = { usual: 228, low: 150 };
const LOW_ROOM = 470;
// In card widths.
const STEP = { least: 0.46, most: 0.62 };
const GAP = 0.16;

/** Its melds and lay-offs, and then its deadwood. */
function groupsOf({ pieces, groups = [] }: Pile): number[] {
  const rest = groups.reduce((left, count) => left - count, pieces.length);
  return rest ? [...groups, rest] : groups;
}

/** A short group needs the width of its caption. */
const spanOf = (count: number, width: number, step: number) =>
  Math.max(CAPTION.width, width * (1 + (count - 1) * step));

const lengthOf = (pile: Pile, width: number, step: number) =>
  groupsOf(pile).reduce(
    (sum, count) => sum + spanOf(count, width, step) + GAP * width,
    -GAP * width,
  );

/** Lays a row out about the middle of the table, with its captions under it. */
function row(
  pile: Pile,
  size: Size,
  step: number,
  middle: number,
  y: number,
  signs: Seats["signs"],
): Place {
  const left = middle - lengthOf(pile, size.width, step) / 2;
  let x = 0;
  const offsets = groupsOf(pile).flatMap((count, group) => {
    const span = spanOf(count, size.width, step);
    const centre = x + span / 2;
    x += span + GAP * size.width;
    signs[`${pile.name}-${group}`] = {
      x: left + centre,
      y: y + size.height + CAPTION.height * 0.65,
    };
    return Array.from({ length: count }, (_, place) => ({
      x: Math.round(centre + size.width * ((place - (count - 1) / 2) * step - 0.5)),
      y: 0,
    }));
  });
  return { x: Math.round(left), y: Math.round(y), offsets, size, bare: true };
}

export function showdown(seats: Seats, own: Pile, theirs: Pile, room: Room): Layout {
  const upright = room.height > room.width * 0.95;
  const aside = Math.max(SIGN.width, seats.card.width * SIGN.inCards);
  const across = room.width - 2 * (upright ? MARGIN : aside);
  const edge = MARGIN + (upright ? SIGN.height : 0);
  const panel = PANEL_HEIGHT[room.height < LOW_ROOM && !upright ? "low" : "usual"];
  const highest = (room.height - panel) / 2 - edge - CAPTION.height - MARGIN;
  const fits = (width: number, step: number) =>
    [own, theirs].every((pile) => lengthOf(pile, width, step) <= across);
  let width = Math.floor(Math.min(seats.card.width, Math.max(32, highest / CARD_SHAPE)));
  while (width > 16 && !fits(width, STEP.least)) width--;
  let step = STEP.most;
  while (step > STEP.least && !fits(width, step)) step -= 0.02;

  const [size, middle, { places, signs }] = [cardOfWidth(width), room.width / 2, seats];
  const bottom = room.height - edge - CAPTION.height - size.height;
  for (const [pile, y, signY] of [
    [theirs, edge, edge - SIGN.height / 2 - 2],
    [own, bottom, room.height - edge + SIGN.height / 2 + 2],
  ] as const) {
    const place = row(pile, size, step, middle, y, signs);
    places[pile.name] = place;
    signs[pile.name] = upright
      ? { x: middle, y: signY, wide: true }
      : { x: place.x - aside / 2, y: y + size.height / 2 };
  }
  // The detailed faces can't be read when they are small.
  return { ...seats, style: width < 76 && seats.style === "detailed" ? "compact" : seats.style };
}
