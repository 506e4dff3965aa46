// Where FreeCell's piles go. The cells stand where another game's stock would, and the foundations
// opposite them.
import { columnKeys, emptyTable, FOUNDATIONS, numbered, stockAtRight } from "../../board/frame.ts";
import { growingLayout } from "../../board/growing.ts";
import { type Layout, type Look, type Room, stacked } from "../../board/layout.ts";
import type { View } from "../../engine/types.ts";

const CELLS = numbered("c", 4);
const COLUMNS = numbered("t", 8);

function layout(view: View, room: Room): Layout {
  const rows: [number, number] = room.stockBottom ? [0, 1] : [1, 0];
  return growingLayout(view, room, { rows, trays: [1, 1] }, (pile, frame) => {
    const isCell = CELLS.includes(pile.name);
    const index = (isCell ? CELLS : FOUNDATIONS).indexOf(pile.name);
    const first = isCell === stockAtRight(room) ? frame.slots - (frame.aside ? 1 : 4) : 0;
    const slot = first + (frame.aside ? 0 : index);
    const y = frame.aside ? frame.down(index) : room.stockBottom ? frame.bottom : frame.top;
    // Side by side, a card in a cell would look like one that is home.
    return { x: frame.x(slot), y, offsets: stacked(pile), shaded: !isCell && !frame.aside };
  });
}

export const look: Look = {
  emptyTable: emptyTable("freecell", [...CELLS, ...FOUNDATIONS, ...COLUMNS]),
  cover: { moves: "t6-c1 t6-c2 t6-f t6-f c2-f t7-c2 t7-t6 t8-t6 t1-t8 t7-c3 t7-f t3-f" },
  deck: "c1",
  keys: { z: "c1", x: "c2", c: "c3", v: "c4", ...columnKeys(COLUMNS) },
  glidesAhead: true,
  layout,
};
