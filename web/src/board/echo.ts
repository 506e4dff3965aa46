// Players come with a habit of two taps: twice on a card, or on it and then on its place. Once
// the first tap has played the card, this tells a habit's second tap from the start of a new move.
import type { Pick } from "../engine/types.ts";
import type { Board } from "./board.ts";
import { type Box, overlap, type Point } from "./layout.ts";

export const DOUBLE_TAP_MS = 600;
const THEN_TAP_MS = 1500;
const SPOT_PX = 32;

export interface Tap {
  pile: string;
  /** The face-up piece that was touched. */
  touched?: number;
  time: number;
  /** Where on the board. A key or a screen reader has no such place. */
  at?: Point;
}

const isOn = (box: Box | undefined, at: Point | undefined) =>
  Boolean(box && at && overlap(box, { ...at, width: 1, height: 1 }));

const isFoundation = (pick: Pick | undefined) => /^f[cdhs]$/.test(String(pick));

export class Echo {
  readonly piece: number;
  private readonly from: Box | undefined;
  private readonly to: Box | undefined;
  private readonly others: [Pick, Box | undefined][];
  /** What lay under the place's top card, and is never what the habit aims at. */
  private readonly deeper: number[];

  /** Made just before the move is played. */
  constructor(
    private readonly board: Board,
    private readonly picks: Pick[],
    private readonly first: Tap,
  ) {
    const [piece, place] = picks;
    this.piece = Number(piece);
    // In a hand, the next card to play may lie under most of this one.
    const { x = 0, y = 0 } = first.at ?? {};
    const spot = { x: x - SPOT_PX / 2, y: y - SPOT_PX / 2, width: SPOT_PX, height: SPOT_PX };
    this.from = board.pileOf(this.piece)?.loose ? spot : board.boxOf(this.piece);
    this.to = place === undefined ? undefined : board.boxOf(place);
    const others = place === undefined ? [] : board.placesFor(this.piece);
    this.others = others.filter((each) => each !== place).map((each) => [each, board.boxOf(each)]);
    const under = board.spots.get(String(place))?.pile.pieces.slice(0, -1) ?? [];
    this.deeper = under.map(({ id }) => id);
  }

  repeats({ pile, touched, time, at }: Tap): boolean {
    const [since, place] = [time - this.first.time, this.picks[1]];
    if (since < DOUBLE_TAP_MS && isOn(this.from, at)) return true;
    const onPile = pile === place && !this.deeper.includes(touched ?? -1);
    const onHomes = isFoundation(pile) && isFoundation(place);
    return since < THEN_TAP_MS && (onPile || onHomes || isOn(this.to, at));
  }

  /** The other place that a tap asks the card to go to instead, if it does. */
  redirects({ pile, touched, time, at }: Tap, hasHabit: boolean): Pick | undefined {
    // At the end of a game each card goes home just before the one that it could have lain on.
    const next = this.board.view?.plainMoves?.find(([piece]) => piece === touched);
    if (time - this.first.time >= THEN_TAP_MS || (!hasHabit && isFoundation(next?.[1])))
      return undefined;
    const top = this.board.spots.get(pile)?.pile.pieces.at(-1)?.id;
    const isAimedAt = ([place, box]: Echo["others"][number]) =>
      isOn(box, at) || (place === pile && (touched ?? top) === top);
    return this.others.find(isAimedAt)?.[0];
  }
}
