// What a game tells the board about where things go, and the pieces that layouts are made from.
import type { Pile, Rules, View } from "../engine/types.ts";
import type { Settings } from "../storage/settings.ts";
import { CARD_SHAPE, FACE_STYLES, type FaceStyle, type Print, styleFor } from "./faces.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

export interface Room extends Size, Print {
  leftHanded: boolean;
  stockBottom: boolean;
  /** It is only to be looked at. A cropped one ends at its lowest pile, and a thumbnail has no words. */
  picture?: "whole" | "cropped" | "thumbnail";
}

export interface Place extends Point {
  /** Where each piece lies, from the place. */
  offsets: Point[];
  /** How far below the place's top a tap or a drop still means this pile. */
  reach?: number;
  /** In a column, how far below its last card another would lie. */
  step?: number;
  /** The area in which a drop means this pile, even if it is bare and empty. */
  catches?: Box;
  /** The counts shown on the pile. */
  counts?: { cards: number; recycles: number | null };
  /** Where piles overlap, the cards of a higher layer lie on top. */
  layer?: number;
  /** Only its cards stand for this pile. With none, it can't be seen, touched or dropped on. */
  bare?: boolean;
  /** Cards that can't be picked up are shaded, where the way they lie doesn't make that plain. */
  shaded?: boolean;
  /** A caption, which makes the place a button of its own beside the pile's face-up cards. */
  control?: string;
  /** For pieces that are smaller than the rest. */
  size?: Size;
  /** Its pieces are out of play: they are seen, but are no controls and take no drop. */
  inert?: boolean;
  /** For the deck: where a deal flies from, if not from here. */
  dealsFrom?: Point;
}

/** Where a sign's middle is. A wide one keeps its words on one line. */
export interface SignPlace extends Point {
  wide?: boolean;
}

export interface Layout {
  card: Size;
  style: FaceStyle;
  places: Record<string, Place>;
  /** Shaded areas that set some piles apart from the rest, or else drawings, as SVG. */
  trays: (Box & { drawing?: string })[];
  signs?: Record<string, SignPlace>;
  /** Piles stand to either side of the columns, so the keyboard takes them from left to right. */
  aside?: boolean;
  /** The one pile that any card can go to, so that a card is played without being picked up. */
  onlyTarget?: string;
  /** In place of the look's, where they depend on the piles. */
  keys?: Look["keys"];
  /** How much of the foot of the table a row of piles takes, which words keep above. */
  foot?: number;
  /** Where the view's buttons go, or its prompt. */
  buttons?: Box;
  /** Rules that would suit this screen better, which a button deals until a move is made. */
  offer?: { label: string; rules: Rules; box: Box };
}

/** How a kind of piece is drawn and spoken of. */
export interface Art {
  draw(face: string, style: FaceStyle): HTMLElement;
  name(face: string): string;
}

export interface Flight {
  steps: Keyframe[];
  duration: number;
  delay: number;
}

export interface Look {
  /** The table with nothing on it, to draw while the engine loads. */
  emptyTable: View;
  /** The pile that a new deal flies from. */
  deck: string;
  /** The pile where the keyboard begins, if not the deck. */
  start?: string;
  /** The view with the player's hand in the order that they have chosen. */
  sorted?(view: View, settings: Settings): View;
  /** For pieces that aren't playing cards. */
  art?: Art;
  /** The key that picks each pile, or the first of several that has a card. */
  keys: Record<string, string | string[]>;
  /** The key that presses each button, or each place that is a control. */
  controlKeys?: Record<string, string>;
  /** What to do with a card that has been picked up, if not to put it somewhere. */
  prompt?: string;
  /** Pieces stand one to a place. Arrows keep to its lines. */
  grid?: boolean;
  /** A card goes just where it is put, so it can set off before the rules have answered. */
  glidesAhead?: boolean;
  /** The celebration of a win, in place of a finale: steps for a piece, from where it lies. */
  flourish?(piece: Box & { pile: string }, turn: number, layout: Layout): Flight;
  layout(view: View, room: Room): Layout;
}

/** The least and the most of a card's height that a fan shows of a face-down one. */
export const BACK_STRIP = { least: 0.03, most: 0.11 };
const MOST_FACE_STRIP = 0.42;
/** Small cards may show more, up to what a finger needs, and still overlap. */
const FINGER = { px: 42, share: 0.7 };
/** A column is as loose as lets this many cards fit. A longer one closes up. */
const LOOSE_CARDS = 9;

/** The style that suits the cards, and the width that they can then have. */
export function fitCards(
  room: Room,
  widthFor: (strip: number) => number,
): { style: FaceStyle; width: number } {
  const widthIn = (style: FaceStyle) =>
    Math.max(16, Math.floor(widthFor(FACE_STYLES[style].strip)));
  const style = styleFor(room, widthIn("detailed"));
  return { style, width: widthIn(style) };
}

export const cardOfWidth = (width: number): Size => ({
  width: Math.floor(width),
  height: Math.floor(width * CARD_SHAPE),
});

export const stacked = (pile: Pile): Point[] => pile.pieces.map(() => ({ x: 0, y: 0 }));

/** Only the top few are spread. */
export function fannedTop(pile: Pile, shown: number, step: Point): Point[] {
  const first = Math.max(0, pile.pieces.length - shown);
  return pile.pieces.map((_, index) => {
    const steps = Math.max(0, index - first);
    return { x: steps * step.x, y: steps * step.y };
  });
}

/** A column, as loose as there is room for. Backs close up before a rank or a suit is covered. */
export function fannedDown(pile: Pile, card: Size, style: FaceStyle, reach: number) {
  const covered = pile.pieces.slice(0, -1);
  const faces = covered.filter((piece) => piece.card).length;
  const backs = covered.length - faces;
  const room = reach / card.height - 1;
  const { strip } = FACE_STYLES[style];
  const most = Math.max(MOST_FACE_STRIP, Math.min(FINGER.px / card.height, FINGER.share));
  const loose = Math.max(strip * 1.12, Math.min(room / LOOSE_CARDS, most));
  const backStep = Math.min(
    Math.max(BACK_STRIP.most, loose - MOST_FACE_STRIP / 2),
    Math.max(BACK_STRIP.least, (room - faces * Math.min(loose, strip * 1.5)) / (backs || 1)),
  );
  const faceStep = Math.min(loose, (room - backs * backStep) / (faces || 1));
  let y = 0;
  const offsets = pile.pieces.map((piece) => {
    const offset = { x: 0, y: Math.round(y) };
    y += card.height * (piece.card ? faceStep : backStep);
    return offset;
  });
  return { offsets, step: Math.round(card.height * faceStep) };
}

export function overlap(one: Box, other: Box): number {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, across) * Math.max(0, down);
}
