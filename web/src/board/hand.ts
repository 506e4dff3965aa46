// What the player is holding. Taps, drops and keys all end here, as picks for the engine to judge.
import { signal } from "@preact/signals";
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

/** The pieces that are selected, which a button's move is made with. */
export const selection = signal<number[]>([]);

export class Hand {
  /** From a loose pile, all that are selected. Otherwise the one that is, and then those under it
   * that will do if it won't. */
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
    const { board } = this;
    const loose = board.pileOf(pieces[0])?.loose;
    for (const card of this.selected()) card.removeAttribute("aria-pressed");
    this.held = pieces;
    selection.value = loose ? pieces : pieces.slice(0, 1);
    board.highlight("selected", loose ? pieces : pieces.slice(-1));
    board.showLandings(pieces[0]);
    for (const card of this.selected()) card.setAttribute("aria-pressed", "true");
    const card = this.selected().at(-1);
    const { prompt = "Choose where it goes." } = board.look;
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
    return gone || this.board.isOver ? {} : { spot, card };
  }

  tap(pile: string, touched: number | undefined, time: number): void {
    const piece = touched !== undefined && this.board.isFree(touched) ? touched : undefined;
    const last = this.lastTap;
    this.lastTap = piece === undefined ? undefined : { piece, time };
    const twice = last !== undefined && piece === last.piece && time - last.time < DOUBLE_TAP_MS;
    if (piece !== undefined && this.board.pileOf(piece)?.loose) {
      this.tapLoose(piece, twice);
    } else if (piece !== undefined && settings.peek().oneTap && !this.held.length) {
      this.moves.playBest(piece);
    } else if (piece !== undefined && twice) {
      this.empty();
      this.moves.sendHome(piece);
    } else if (piece !== undefined && piece === this.piece) {
      this.putBack();
    } else {
      this.choose(pile, touched, piece === undefined ? [] : [piece]);
    }
  }

  /** A card of a hand is played at once, unless its move needs more to be picked. */
  private tapLoose(piece: number, twice: boolean): void {
    const others = this.held.filter((each) => each !== piece);
    const most = this.board.view?.choose ?? 1;
    if (!this.board.endingsFor(piece).some((pick) => pick !== piece)) {
      this.take([]);
      this.moves.play([[piece]]);
    } else if (others.length === this.held.length) {
      this.take([...others, piece].slice(-most));
    } else if (twice && most === 1) {
      this.moves.sendHome(piece);
    } else {
      speak("Put back.");
      this.take(others, false);
    }
  }

  /** Lets go of a piece over some piles, the one that it covers most first. */
  drop(piece: number, piles: string[]): void {
    const endings = this.board.endingsFor(piece);
    const isButton = (pick: Pick) => this.board.view?.buttons?.some(({ name }) => name === pick);
    // A button may do the same as the pile of its name.
    const isPile = endings.some((pick) => this.board.spots.has(String(pick)));
    if (endings.length && endings.every(isButton) && !isPile) {
      if (!this.held.includes(piece)) this.tapLoose(piece, false);
      return;
    }
    this.empty();
    if (piles.length) this.moves.play(piles.map((pile) => [piece, pile]));
  }

  /** Plays what needs nothing else, or puts down on this pile what is held, or picks up `pieces`. */
  choose(pile: string, touched: number | undefined, pieces: number[]): void {
    const held = this.held;
    const from = this.board.cards.get(this.piece ?? -1)?.pile;
    this.take([]);
    const alone = pieces.at(-1) ?? touched ?? pile;
    if (this.board.playsAlone(alone)) {
      this.moves.play([[alone]]);
    } else if (this.board.look.grid && pieces.length) {
      this.take(pieces);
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

  private selected(): HTMLElement[] {
    return selection.peek().flatMap((id) => this.board.cards.get(id)?.element ?? []);
  }
}
