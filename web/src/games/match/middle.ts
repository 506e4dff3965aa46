// A stock and its discards, side by side.
import { fannedTop, type Point, type Size, stacked } from "../../board/layout.ts";
import type { Pile, View } from "../../engine/types.ts";
import type { Seats } from "./seats.ts";

/** The room that they need, in card heights. */
export const MIDDLE_HEIGHT = 1.25;
/** So many of the latest discards show, to tell what the others did. */
const DISCARDS_SHOWN = 3;
// In card widths.
const DISCARD_STEP = 0.52;
const APART = 1.35;
const SIGN_ABOVE_PX = 14;

export function middlePiles(stock: Pile, discards: Pile, size: Size, centre: Point) {
  const step = { x: Math.round(size.width * DISCARD_STEP), y: 0 };
  const apart = Math.round(size.width * APART);
  const x = Math.round(centre.x - (apart + size.width + (DISCARDS_SHOWN - 1) * step.x) / 2);
  const y = Math.round(centre.y - size.height / 2);
  const counts = { cards: stock.pieces.length, recycles: 0 };
  return {
    s: { x, y, size, offsets: stacked(stock), counts },
    d: { x: x + apart, y, size, offsets: fannedTop(discards, DISCARDS_SHOWN, step) },
  };
}

/** For a sign about the rules in force: over the piles, or beside them where height is short. */
export function signByPiles(view: View, { card, middle, signs }: Seats): Seats["signs"][string] {
  const [x, y] = [middle.x + middle.width / 2, middle.y + middle.height / 2];
  if (view.uncovered) return { x: signs.hand?.x ?? 0, y };
  if (signs.hand?.wide) return { x, y: y - card.height / 2 - SIGN_ABOVE_PX, wide: true };
  return view.piles.some(({ name }) => name === "w")
    ? { x: signs.w?.x ?? 0, y: middle.y / 2 }
    : { x: (x - 2 * card.width) / 2, y };
}
