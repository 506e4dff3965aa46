// A hand of cards, spread in the middle of a box.
import type { Box, Place, Size } from "../../board/layout.ts";
import type { Pile } from "../../engine/types.ts";

// In card widths: the step from card to card, and the gap that sets a group apart.
const STEP = { hidden: 0.24, roomy: 0.52, overlapping: 0.62, apart: 1.06 };
const GROUP_GAP = 0.12;

/** For each card, whether a group ends just before it. */
function gapsOf({ pieces, groups = [] }: Pile): boolean[] {
  const ends = groups.map((_, last) => groups.slice(0, last + 1).reduce((sum, size) => sum + size));
  return pieces.map((_, place) => ends.includes(place));
}

/** Where the second row begins: near the middle, and never within a group. */
function breakOf({ pieces, groups = [] }: Pile): number {
  const half = Math.ceil(pieces.length / 2);
  let start = 0;
  for (const size of groups) {
    if (start + size > half) return start > 0 && half - start <= size / 2 ? start : start + size;
    start += size;
  }
  return half;
}

/** A box that is taller than a card takes a second row, once one row would be cramped. */
export function fanned(pile: Pile, card: Size, box: Box): Place {
  const gaps = gapsOf(pile);
  // However tightly the cards overlap, groups never do.
  const length = (row: boolean[], step: number) =>
    row.slice(1).reduce((sum, isGap) => sum + (isGap ? card.width * (1 + GROUP_GAP) : step), 0);
  const room = box.width - card.width;
  const isCramped = length(gaps, STEP.roomy * card.width) > room && box.height > card.height * 1.2;
  const split = isCramped ? breakOf(pile) : gaps.length;
  const rows = [gaps.slice(0, split), gaps.slice(split)].filter((row) => row.length);
  const stepFor = (row: boolean[]) =>
    (room - length(row, 0)) / Math.max(1, length(row, 1) - length(row, 0));
  const spare = Math.min(room, ...rows.map(stepFor));
  // Between these two steps, half of a corner's suit would show.
  const faces = spare >= card.width * STEP.apart && !pile.groups ? STEP.apart : STEP.overlapping;
  const unit = Math.min(spare, card.width * (pile.pieces[0]?.card ? faces : STEP.hidden));
  const widest = Math.max(0, ...rows.map((row) => length(row, unit)));
  const drop = box.height - card.height;
  const offsets = rows.flatMap((row, down) =>
    row.map((_, place) => ({
      x: Math.round((widest - length(row, unit)) / 2 + length(row.slice(0, place + 1), unit)),
      y: Math.round(down * drop),
    })),
  );
  const [x, y] = [box.x + (room - widest) / 2, box.y + (rows.length > 1 ? 0 : drop / 2)];
  return { x: Math.round(x), y: Math.round(y), offsets, bare: true };
}
