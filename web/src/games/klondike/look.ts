// Where Klondike's piles go. The stock, waste and foundations make a row above the columns, or
// stand to either side of them where a low screen then gives clearly larger cards.
import { CARD_SHAPE, FACE_STYLES } from "../../board/faces.ts";
import {
  BACK_STRIP,
  fannedDown,
  fannedTop,
  fitCards,
  type Layout,
  type Look,
  type Place,
  type Room,
  stacked,
} from "../../board/layout.ts";
import type { Pile, View } from "../../engine/types.ts";

const FOUNDATIONS = ["fc", "fd", "fh", "fs"];
const COLUMNS = ["t1", "t2", "t3", "t4", "t5", "t6", "t7"];

// In card widths.
const GAP = { least: 0.07, most: 0.42 };
const TRAY_GAP = 0.22;
/** Shows the suit beside the widest rank, the ten. */
const WASTE_STEP = 0.55;
// In card heights.
const ROW_GAP = 0.14;
const MARGIN = 0.06;
const WORTH_STANDING_ASIDE = 1.15;

/** The tallest column is six backs under a run from king to ace. */
const tallest = (strip: number) => 6 * BACK_STRIP.least + 12 * strip + 1;

function fit(room: Room, slots: number, rows: number, spare: number) {
  const byWidth = room.width / (slots + spare + (slots + 1) * GAP.least);
  const height = (strip: number) => tallest(strip) + rows * (1 + ROW_GAP) + 2 * MARGIN;
  const widthFor = (strip: number) => Math.min(byWidth, room.height / height(strip) / CARD_SHAPE);
  return { slots, ...fitCards(room, widthFor) };
}

function layout(view: View, room: Room): Layout {
  const above = fit(room, 7, room.stockBottom ? 2 : 1, 0);
  const beside = fit(room, 11, 0, 2 * TRAY_GAP);
  const aside = beside.width >= above.width * WORTH_STANDING_ASIDE;
  const { slots, style, width } = aside ? beside : above;
  const card = { width, height: Math.floor(width * CARD_SHAPE) };
  const apart = aside ? width * TRAY_GAP : 0;
  const free = room.width - slots * width - 2 * apart;
  const gap = Math.min(free / (slots + 1), width * GAP.most);
  const left = (free - (slots - 1) * gap) / 2;
  const row = Math.round(card.height * (1 + ROW_GAP));
  const top = Math.round(card.height * MARGIN);
  const bottom = room.height - top - card.height;
  const drawn = Number(view.rules.draw ?? 1);

  // At the bottom the stock is under the thumb. At the top, a left-handed table is mirrored.
  const stockAtRight = room.stockBottom ? !room.leftHanded : room.leftHanded;
  const homesAtLeft = aside ? stockAtRight : room.leftHanded;
  const traysBefore = (slot: number) => Number(slot > 1) + Number(slot > 8);
  const x = (slot: number) => Math.round(left + slot * (width + gap) + traysBefore(slot) * apart);
  const stockY = room.stockBottom ? bottom : top;

  function waste(pile: Pile): Place {
    const strip = FACE_STYLES[style].strip * 1.15 * card.height;
    const step = aside
      ? { x: 0, y: Math.round(strip) }
      : { x: Math.round(width * WASTE_STEP), y: 0 };
    // A fan grows rightwards or downwards, so it starts further off where an edge is in its way.
    const from = stockAtRight ? x(slots - 2) - (drawn - 1) * step.x : x(1);
    const y = stockY - (room.stockBottom ? (drawn - 1) * step.y : 0);
    return { x: from, y, offsets: fannedTop(pile, drawn, step) };
  }

  function place(pile: Pile): Place {
    if (pile.name === "w") return waste(pile);
    const column = COLUMNS.indexOf(pile.name);
    if (column >= 0) {
      const y = aside ? top : top + row;
      const reach = room.height - top - y - (room.stockBottom && !aside ? row : 0);
      const offsets = fannedDown(pile, card, style, reach);
      return { x: x(column + (aside ? 2 : 0)), y, reach, offsets };
    }
    const suit = FOUNDATIONS.indexOf(pile.name);
    if (suit >= 0) {
      const across = aside ? 2 : 4;
      const slot = (homesAtLeft ? 0 : slots - across) + (suit % across);
      return { x: x(slot), y: top + Math.floor(suit / across) * row, offsets: stacked(pile) };
    }
    const { stock: cards, recycles = null } = view.counters;
    const counts = typeof cards === "number" ? { cards, recycles } : undefined;
    return { x: x(stockAtRight ? slots - 1 : 0), y: stockY, offsets: stacked(pile), counts };
  }

  const places = Object.fromEntries(view.piles.map((pile) => [pile.name, place(pile)]));
  // Side by side with the columns, the waste and the foundations would look like more of them.
  const rim = Math.min(gap / 2 + 2, top);
  const tray = (slot: number) => ({
    x: x(slot) - rim,
    y: top - rim,
    width: 2 * (width + rim) + gap,
    height: room.height - 2 * (top - rim),
  });
  return { card, style, places, trays: aside ? [tray(0), tray(9)] : [] };
}

export const look: Look = {
  emptyTable: {
    game: "klondike",
    rules: {},
    counters: {},
    piles: ["s", "w", ...FOUNDATIONS, ...COLUMNS].map((name) => ({
      name,
      label: "",
      pieces: [],
      free: 0,
      mark: "",
    })),
  },
  deck: "s",
  keys: {
    d: "s",
    w: "w",
    ...Object.fromEntries(COLUMNS.map((name, column) => [column + 1, name])),
  },
  layout,
};
