// Where Spider's piles go. The stock and the finished runs share one row, or one tray.
import { FACE_STYLES } from "../../board/faces.ts";
import { columnKeys, emptyTable, type Frame, numbered, stockAtRight } from "../../board/frame.ts";
import { growingLayout } from "../../board/growing.ts";
import { type Layout, type Look, type Place, type Room, stacked } from "../../board/layout.ts";
import type { Pile, View } from "../../engine/types.ts";

const COLUMNS = numbered("t", 10);
const RUNS = 8;
const RUN_LENGTH = 13;

function layout(view: View, room: Room): Layout {
  const atRight = stockAtRight(room);

  function stock(pile: Pile, frame: Frame): Place {
    const { deals } = view.counters;
    return {
      x: frame.x(atRight ? frame.slots - 1 : 0),
      y: room.stockBottom ? frame.bottom : frame.top,
      offsets: stacked(pile),
      counts: typeof deals === "number" ? { cards: deals, recycles: 0 } : undefined,
    };
  }

  /** Each run is squared up under its king. They line up along the row, or overlap down the tray. */
  function finished(pile: Pile, { aside, card, style, slots, x, top, bottom, row }: Frame): Place {
    const runs = pile.pieces.map((_, index) => Math.floor(index / RUN_LENGTH));
    if (aside) {
      const step = Math.min(
        FACE_STYLES[style].strip * card.height,
        (bottom - top - row) / (RUNS - 1),
      );
      const offsets = runs.map((run) => ({ x: 0, y: Math.round(run * step) }));
      return { x: x(atRight ? slots - 1 : 0), y: room.stockBottom ? top : top + row, offsets };
    }
    const first = atRight ? 0 : slots - RUNS;
    const offsets = runs.map((run) => ({ x: x(first + run) - x(first), y: 0 }));
    return { x: x(first), y: room.stockBottom ? bottom : top, offsets };
  }

  return growingLayout(
    view,
    room,
    { rows: room.stockBottom ? [0, 1] : [1, 0], trays: atRight ? [0, 1] : [1, 0], shaded: true },
    (pile, frame) => (pile.name === "s" ? stock : finished)(pile, frame),
  );
}

export const look: Look = {
  emptyTable: emptyTable("spider", ["s", "f", ...COLUMNS]),
  cover: {
    moves:
      "t7-t5 t7-t3 t5-t3x2 t8-t1 t7-t8 t7-t10 t5-t10 t8-t2x2 t2-t3x2 t10-t1x3 t10-t2 t6-t10 t3-t10x5 t6-t8 t2-t8 t1-t10x5 t7-t1 t2-t6 t2-t5 t5-t7x2 t5-t4 t4-t6 deal",
  },
  deck: "s",
  keys: { d: "s", ...columnKeys(COLUMNS) },
  glidesAhead: true,
  layout,
};
