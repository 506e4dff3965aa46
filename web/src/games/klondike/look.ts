// Where Klondike's piles go.
import { FACE_STYLES } from "../../board/faces.ts";
import {
  columnKeys,
  emptyTable,
  FOUNDATIONS,
  frameFor,
  heightOf,
  numbered,
  stockAtRight,
} from "../../board/frame.ts";
import {
  BACK_STRIP,
  fannedTop,
  type Layout,
  type Look,
  type Place,
  type Room,
  stacked,
} from "../../board/layout.ts";
import type { Pile, View } from "../../engine/types.ts";

const COLUMNS = numbered("t", 7);

/** In card widths. Shows the suit beside the widest rank, the ten. */
const WASTE_STEP = 0.55;

/** The tallest column is six backs under a run from king to ace. */
const tallest = (strip: number) => 6 * BACK_STRIP.least + 12 * strip + 1;

function layout(view: View, room: Room): Layout {
  const rows: [number, number] = [1, Number(room.stockBottom)];
  const columns = view.piles.filter(({ name }) => COLUMNS.includes(name));
  const present = (strip: number) => heightOf(columns, strip);
  const frame = frameFor(room, { columns: COLUMNS.length, rows, trays: [1, 1], tallest, present });
  const { card, style, aside, slots, x, top, row, trays } = frame;
  const drawn = Number(view.rules.draw ?? 1);
  const atRight = stockAtRight(room);
  const homesAtLeft = aside ? atRight : room.leftHanded;
  const stockY = room.stockBottom ? frame.bottom : top;

  function waste(pile: Pile): Place {
    const strip = FACE_STYLES[style].strip * 1.15 * card.height;
    const step = aside
      ? { x: 0, y: Math.round(strip) }
      : { x: Math.round(card.width * WASTE_STEP), y: 0 };
    // A fan grows rightwards or downwards, so it starts further off where an edge is in its way.
    const fan = drawn - 1;
    const beside = atRight ? x(slots - 2) - fan * step.x : x(1);
    const from = aside ? x(atRight ? slots - 1 : 0) : beside;
    const y = aside ? (room.stockBottom ? stockY - row - fan * step.y : stockY + row) : stockY;
    return { x: from, y, offsets: fannedTop(pile, drawn, step) };
  }

  function place(pile: Pile): Place {
    if (pile.name === "w") return waste(pile);
    const column = COLUMNS.indexOf(pile.name);
    if (column >= 0) return frame.column(pile, column);
    const suit = FOUNDATIONS.indexOf(pile.name);
    if (suit >= 0) {
      const slot = aside ? Number(!homesAtLeft) * (slots - 1) : (homesAtLeft ? 0 : 3) + suit;
      return { x: x(slot), y: aside ? frame.down(suit) : top, offsets: stacked(pile) };
    }
    const { stock: cards, recycles = null } = view.counters;
    const counts = typeof cards === "number" ? { cards, recycles } : undefined;
    return { x: x(atRight ? slots - 1 : 0), y: stockY, offsets: stacked(pile), counts };
  }

  const places = Object.fromEntries(view.piles.map((pile) => [pile.name, place(pile)]));
  return { card, style, places, trays, foot: frame.foot, aside };
}

export const look: Look = {
  emptyTable: emptyTable("klondike", ["s", "w", ...FOUNDATIONS, ...COLUMNS]),
  cover: {
    deal: 24,
    moves:
      "t6-t5 t5-t4x2 t4-t2x3 t3-f draw draw draw w-f draw w-t1 t5-t1 draw w-t7 draw draw draw w-t7 draw w-t5 t3-t5 t3-f t7-t3x3 t7-t6 t4-t7 t6-t4x2 t6-t4 draw draw w-t4 draw draw draw w-t7 draw draw draw w-t5 draw w-t4 t7-t4x3",
  },
  deck: "s",
  keys: { d: "s", w: "w", ...columnKeys(COLUMNS) },
  glidesAhead: true,
  layout,
};
