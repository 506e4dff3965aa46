// What the player is holding. Taps, drops and keys all end here, as picks for the engine to judge.
import { signal } from "@preact/signals";
import type { Pick } from "../engine/types.ts";
import { settings } from "../storage/settings.ts";
import { t } from "../words/format.ts";
import { speak } from "../words/notices.ts";
import type { Board } from "./board.ts";
import { DOUBLE_TAP_MS, SecondTap, type Tap } from "./second-tap.ts";

const STOCK = "s";

/** If a move isn't made, the player is told why. */
export interface Moves {
  /** The first of these that is legal. It `isShown` if its cards have set off already. */
  play(choices: Pick[][], isShown?: boolean): void;
  /** In place of the last move. */
  redirect(picks: Pick[]): void;
  sendHome(piece: number): void;
  sendAllHome(): void;
  playBest(piece: number): void;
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
  /** The last of an unbroken run of taps on the stock. */
  private lastDraw: { time: number; wasFirst: boolean } | undefined;
  /** Of the move that the last tap made alone. */
  private secondTap: SecondTap | undefined;
  /** How many moves in a row the player has left at one tap. Until we know, they might. */
  private singles = 1;
  /** While this holds, nothing can be touched. */
  isIdle = () => this.board.isOver;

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
    const prompt = board.look.prompt ?? t("board-prompt-place");
    if (card && aloud) speak(t("board-picked-up", { piece: card.ariaLabel, prompt }));
  }

  /** The position has changed, so nothing is held and the next tap is a first one. */
  empty(): void {
    if (this.held.length) this.take([]);
    this.lastTap = undefined;
  }

  /** Something other than a tap on the table has come between, so the next is no habit's second. */
  forget(): void {
    this.secondTap = this.lastDraw = undefined;
  }

  expectsSecondTap(time: number): boolean {
    return this.secondTap?.isDue(time) ?? false;
  }

  putBack(): void {
    if (this.held.length) speak(t("board-put-back"));
    this.take([]);
  }

  /** What a press means, once any moves still being shown are over. */
  aim(target: EventTarget | null): ReturnType<Board["find"]> {
    const { spot, card } = this.board.find(target);
    this.moves.catchUp();
    // A card that was on its way home anyway must not be fetched back.
    const gone = card && card.pile !== spot?.pile.name;
    return gone || this.isIdle() ? {} : { spot, card };
  }

  /** The felt below a column is a target for a card, and otherwise just felt. */
  tap(tap: Tap, isOnFelt = false): void {
    const { board, moves } = this;
    const { pile, touched, time } = tap;
    const piece = touched !== undefined && board.isFree(touched) ? touched : undefined;
    const [last, secondTap] = [this.lastTap, this.secondTap];
    this.lastTap = this.secondTap = undefined;
    const isStock = pile === STOCK && touched === undefined;
    if (!isStock) this.lastDraw = undefined;
    if (!isStock && secondTap && this.isSecondTap(tap, secondTap)) return;
    if (piece !== undefined) this.lastTap = { piece, time };
    const twice = last !== undefined && piece === last.piece && time - last.time < DOUBLE_TAP_MS;
    if (isStock) {
      this.draw(tap);
    } else if (isOnFelt && !(pile && this.held.length)) {
      this.putBack();
    } else if (piece === undefined) {
      this.choose(pile, touched, []);
    } else if (board.pileOf(piece)?.loose) {
      this.tapLoose(piece, twice, tap);
    } else if (board.layout?.onlyTarget) {
      if (!board.placesFor(piece).length) board.shake(piece);
      this.playByTap([piece, board.layout.onlyTarget], tap);
    } else if (settings.peek().oneTap && !this.held.length) {
      moves.playBest(piece);
    } else if (twice) {
      this.empty();
      moves.playBest(piece);
    } else if (piece === this.piece) {
      this.putBack();
    } else if (!this.playAtOnce(piece, tap, piece === secondTap?.piece)) {
      this.choose(pile, touched, [piece]);
    }
  }

  private isSecondTap(tap: Tap, secondTap: SecondTap): boolean {
    const repeats = secondTap.repeats(tap, this.singles);
    const instead = repeats ? undefined : secondTap.redirects(tap, this.singles);
    if (instead !== undefined) this.moves.redirect([secondTap.piece, instead]);
    this.singles = repeats || instead !== undefined ? 0 : this.singles + 1;
    return this.singles === 0;
  }

  private draw({ time, at }: Tap): void {
    const last = this.lastDraw;
    const isQuick = last && time - last.time < DOUBLE_TAP_MS;
    if (at && isQuick && last.wasFirst && this.board.view?.stockCosts) return;
    this.lastDraw = { time, wasFirst: !isQuick };
    this.take([]);
    const top = this.board.spots.get(STOCK)?.pile.pieces.at(-1);
    this.moves.play([[STOCK]], top && this.board.anticipate([top.id, "w"]));
  }

  /** Returns whether the piece had so plain a move. One that has just moved is only picked up. */
  private playAtOnce(piece: number, tap: Tap, hasJustMoved: boolean): boolean {
    const { board } = this;
    // A piece in hand that can go nowhere was only being tried.
    const isPlacing = this.piece !== undefined && board.placesFor(this.piece).length > 0;
    const mayPlay = tap.at && !settings.peek().pickUp && !isPlacing && !hasJustMoved;
    const plain = mayPlay ? board.view?.plainMoves?.find(([first]) => first === piece) : undefined;
    const picks = board.playsAlone(piece) ? [piece] : plain;
    if (picks) this.playByTap(picks, tap);
    else if (mayPlay && board.view?.plainMoves && !board.placesFor(piece).length)
      board.shake(piece);
    return Boolean(picks);
  }

  private playByTap(picks: Pick[], tap: Tap | undefined): void {
    const secondTap = tap?.at && new SecondTap(this.board, picks, tap);
    this.empty();
    this.play([picks]);
    this.secondTap = secondTap;
  }

  /** Returns whether one of the choices is listed as legal. */
  private play(choices: Pick[][]): boolean {
    const isListed = ([piece, place]: Pick[]) =>
      this.board.placesFor(Number(piece)).some((each) => this.board.isAt(each, place));
    const legal = choices.find(isListed);
    this.moves.play(choices, legal && this.board.anticipate(legal));
    return Boolean(legal);
  }

  /** A card of a hand is played at once, unless its move needs more to be picked. */
  private tapLoose(piece: number, twice: boolean, tap?: Tap): void {
    const others = this.held.filter((each) => each !== piece);
    const most = this.board.view?.choose ?? 1;
    if (!this.board.endingsFor(piece).some((pick) => pick !== piece)) {
      // At this pace the next turn comes at once, and a quick tap is meant for it.
      this.playByTap([piece], settings.peek().pace === "instant" ? undefined : tap);
    } else if (others.length === this.held.length) {
      this.take([...others, piece].slice(-most));
    } else if (twice && most === 1) {
      this.moves.sendHome(piece);
    } else {
      speak(t("board-put-back"));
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
    this.forget();
    if (piles.length) this.play(piles.map((pile) => [piece, pile]));
  }

  /** Plays what needs nothing else, or puts down on this pile what is held, or picks up `pieces`. */
  choose(pile: string, touched: number | undefined, pieces: number[]): void {
    const held = this.held;
    const from = this.board.cards.get(this.piece ?? -1)?.pile;
    this.take([]);
    const alone = pieces.at(-1) ?? touched ?? pile;
    const only = this.board.layout?.onlyTarget;
    if (this.board.playsAlone(alone)) {
      this.moves.play([[alone]]);
    } else if (only && pieces[0] !== undefined) {
      this.play([[pieces[0], only]]);
    } else if (this.board.look.grid && pieces.length) {
      this.take(pieces);
    } else if (from !== undefined && from !== pile) {
      // Any part of a run may fit an empty pile, and then the longest is meant.
      const tried = this.board.spots.get(pile)?.pile.pieces.length ? held : [...held].reverse();
      const position = this.board.view;
      const played = this.play(tried.map((piece) => [piece, pile]));
      if (!played && this.board.view === position) this.take(pieces, false);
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
