// What the player is holding. Taps, drops and keys all end here, as picks for the engine to judge.
import type { Pick } from "../engine/types.ts";
import { speak } from "../play/messages.ts";
import { settings } from "../storage/settings.ts";
import type { Board } from "./board.ts";

const DOUBLE_TAP_MS = 450;

/** Each move answers whether it was made. If not, the player has been told why. */
export interface Moves {
  play(choices: Pick[][]): boolean;
  sendHome(piece: number): boolean;
  playBest(piece: number): boolean;
  /** Skips to the end of any moves that are still being shown. */
  catchUp(): void;
}

export class Hand {
  /** The piece that is selected, and then those under it that will do if it won't. */
  private held: number[] = [];
  private lastTap: { piece: number; time: number } | undefined;

  constructor(
    private readonly board: Board,
    readonly moves: Moves,
  ) {}

  get piece(): number | undefined {
    return this.held[0];
  }

  take(pieces: number[], aloud = true): void {
    this.cardHeld()?.removeAttribute("aria-pressed");
    this.held = pieces;
    this.board.highlight("selected", pieces.at(-1));
    const card = this.cardHeld();
    card?.setAttribute("aria-pressed", "true");
    const { prompt = "Choose where it goes." } = this.board.look;
    if (card && aloud) speak(`Picked up: ${card.ariaLabel}. ${prompt}`);
  }

  /** The position has changed, so nothing is held and the next tap is a first one. */
  empty(): void {
    if (this.held.length) this.take([]);
    this.lastTap = undefined;
  }

  putBack(): void {
    if (this.held.length) speak("Put back.");
    this.take([]);
  }

  /** What a press means, once any moves still being shown are over. */
  aim(target: EventTarget | null): ReturnType<Board["find"]> {
    const { spot, card } = this.board.find(target);
    this.moves.catchUp();
    // A card that was on its way home anyway must not be fetched back.
    const gone = card && card.pile !== spot?.pile.name;
    return gone || this.board.won ? {} : { spot, card };
  }

  tap(pile: string, touched: number | undefined, time: number): void {
    const piece = touched !== undefined && this.board.isFree(touched) ? touched : undefined;
    const last = this.lastTap;
    this.lastTap = piece === undefined ? undefined : { piece, time };
    if (piece !== undefined && settings.peek().oneTap && !this.held.length) {
      this.moves.playBest(piece);
    } else if (piece !== undefined && piece === last?.piece && time - last.time < DOUBLE_TAP_MS) {
      this.empty();
      this.moves.sendHome(piece);
    } else if (piece !== undefined && piece === this.piece) {
      this.putBack();
    } else {
      this.choose(pile, touched, piece === undefined ? [] : [piece]);
    }
  }

  /** Plays what needs nothing else, or puts down on this pile what is held, or picks up `pieces`. */
  choose(pile: string, touched: number | undefined, pieces: number[]): void {
    const held = this.held;
    const from = this.board.cards.get(this.piece ?? -1)?.pile;
    this.take([]);
    const alone = pieces.at(-1) ?? touched ?? pile;
    if (this.board.playsAlone(alone)) {
      this.moves.play([[alone]]);
    } else if (from !== undefined && from !== pile) {
      // Any part of a run may fit an empty pile, and then the longest is meant.
      const tried = this.board.spots.get(pile)?.pile.pieces.length ? held : [...held].reverse();
      const played = this.moves.play(tried.map((piece) => [piece, pile]));
      if (!played) this.take(pieces, false);
    } else if (pieces.length) {
      this.take(pieces);
    } else if (from === undefined) {
      this.moves.play([[touched ?? pile]]);
    }
  }

  private cardHeld(): HTMLElement | undefined {
    return this.board.cards.get(this.piece ?? -1)?.element;
  }
}
