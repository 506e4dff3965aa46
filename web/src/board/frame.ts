// The frame of a game of columns. Its other piles make a row across the table, or stand in trays
// to either side of the columns where a low screen then gives clearly larger cards.
import type { Pile, View } from "../engine/types.ts";
import { CARD_SHAPE, type FaceStyle } from "./faces.ts";
import { type Box, fannedDown, fitCards, type Place, type Room, type Size } from "./layout.ts";

export const FOUNDATIONS = ["fc", "fd", "fh", "fs"];

// In card widths.
const GAP = { least: 0.07, most: 0.42 };
const TRAY_GAP = 0.22;
// In card heights.
const ROW_GAP = 0.14;
const MARGIN = 0.06;
const WORTH_STANDING_ASIDE = 1.15;

export interface Shape {
  columns: number;
  /** How many rows of piles lie above the columns and below them, unless they stand aside. */
  rows: [number, number];
  /** How many piles wide the left and the right tray are, if they do. */
  trays: [number, number];
  /** The height to leave for a column, in cards, given how much of a covered card must show. */
  tallest(strip: number): number;
}

export interface Frame {
  card: Size;
  style: FaceStyle;
  aside: boolean;
  /** How many piles fit across, and where each begins. */
  slots: number;
  x(slot: number): number;
  /** Where the highest and the lowest pile begin, and the step from one row to the next. */
  top: number;
  bottom: number;
  row: number;
  trays: Box[];
  /** A shaded area behind some slots. */
  tray(slot: number, across: number): Box;
  firstColumn: number;
  column(pile: Pile, index: number): Place;
}

function fit(room: Room, shape: Shape, rows: number, [left, right]: Shape["trays"]) {
  const slots = left + shape.columns + right;
  const spare = TRAY_GAP * (Math.sign(left) + Math.sign(right));
  const byWidth = room.width / (slots + spare + (slots + 1) * GAP.least);
  const height = (strip: number) => shape.tallest(strip) + rows * (1 + ROW_GAP) + 2 * MARGIN;
  const widthFor = (strip: number) => Math.min(byWidth, room.height / height(strip) / CARD_SHAPE);
  return { slots, spare, left, right, ...fitCards(room, widthFor) };
}

export function frameFor(room: Room, shape: Shape): Frame {
  const across = fit(room, shape, shape.rows[0] + shape.rows[1], [0, 0]);
  const beside = fit(room, shape, 0, shape.trays);
  const aside = beside.width >= across.width * WORTH_STANDING_ASIDE;
  const { slots, spare, left, right, style, width } = aside ? beside : across;
  const [above, below] = aside ? [0, 0] : shape.rows;
  const card = { width, height: Math.floor(width * CARD_SHAPE) };
  const free = room.width - (slots + spare) * width;
  const gap = Math.min(free / (slots + 1), width * GAP.most);
  const margin = (free - (slots - 1) * gap) / 2;
  const row = Math.round(card.height * (1 + ROW_GAP));
  const top = Math.round(card.height * MARGIN);

  const traysBefore = (slot: number) =>
    Number(left > 0 && slot >= left) + Number(right > 0 && slot >= slots - right);
  const x = (slot: number) =>
    Math.round(margin + slot * (width + gap) + traysBefore(slot) * width * TRAY_GAP);
  const rim = Math.min(gap / 2 + 2, top);
  const tray = (slot: number, count: number) => ({
    x: x(slot) - rim,
    y: top - rim,
    width: count * (width + gap) - gap + 2 * rim,
    height: room.height - 2 * (top - rim),
  });

  function column(pile: Pile, index: number): Place {
    const y = top + above * row;
    const reach = room.height - top - y - below * row;
    return { x: x(left + index), y, reach, offsets: fannedDown(pile, card, style, reach) };
  }

  // Side by side with the columns, other piles would look like more of them.
  const trays = [...(left ? [tray(0, left)] : []), ...(right ? [tray(slots - right, right)] : [])];
  const bottom = room.height - top - card.height;
  return { card, style, aside, slots, x, top, bottom, row, trays, tray, firstColumn: left, column };
}

/** At the bottom the stock is under the thumb. At the top, a left-handed table is mirrored. */
export const stockAtRight = (room: Room) => room.stockBottom !== room.leftHanded;

export const numbered = (letter: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${letter}${index + 1}`);

/** Column 10 has the key 0. */
export const columnKeys = (columns: string[]) =>
  Object.fromEntries(columns.map((name, index) => [(index + 1) % 10, name]));

export const emptyTable = (game: string, names: string[]): View => ({
  game,
  rules: {},
  counters: {},
  piles: names.map((name) => ({ name, label: "", pieces: [], free: 0, mark: "" })),
});
