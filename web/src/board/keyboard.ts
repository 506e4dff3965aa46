// The board is one tab stop. Arrows move within it, and each pile has a key of its own.
import type { Board } from "./board.ts";
import { afterPaint } from "./dom.ts";
import { type Hand, selection } from "./hand.ts";
import type { Point } from "./layout.ts";
import type { Spot } from "./spot.ts";

const stopsOf = (spot: Spot) => [...spot.element.querySelectorAll<HTMLElement>("[role=button]")];

/** A bare pile keeps its place in a row, however far its pieces lean. */
const cornerOf = ({ place, covered }: Spot): Point => (place?.bare ? place : covered);

/** The closest to a point. */
function closest(spots: Spot[], { x, y }: Point): Spot | undefined {
  const distance = (spot: Spot) => Math.hypot(cornerOf(spot).x - x, cornerOf(spot).y - y);
  return spots.sort((one, other) => distance(one) - distance(other))[0];
}

/** The closest above (-1) or below (1). */
function nearest(spots: Spot[], from: Spot, direction: number): Spot | undefined {
  const beyond = (spot: Spot) => Math.sign(cornerOf(spot).y - cornerOf(from).y) === direction;
  return closest(spots.filter(beyond), cornerOf(from));
}

export class Keyboard {
  private spot: Spot | undefined;
  private stop: HTMLElement | undefined;
  private index = 0;

  constructor(
    private readonly board: Board,
    private readonly hand: Hand,
  ) {
    let hadFocus = false;
    let focusShowed = false;
    board.watchers.push({
      before: () => {
        hadFocus = board.element.contains(document.activeElement);
        focusShowed = board.element.querySelector(":focus-visible") !== null;
      },
      after: () => {
        this.resume(focusShowed);
        // Focusing forces a layout, so after a pointer's move it waits for the paint.
        if (hadFocus && !focusShowed) afterPaint(() => this.rescue());
      },
    });
    board.element.addEventListener("focusin", ({ target }) => {
      const { spot } = board.find(target);
      if (spot) this.goTo(spot, stopsOf(spot).indexOf(target as HTMLElement), false);
    });
    board.element.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (this.navigate(event)) event.preventDefault();
    });
  }

  focus(): void {
    this.resume(true);
  }

  /** Takes the focus if nothing has it. */
  rescue(): void {
    if (document.activeElement?.matches("body, [aria-hidden=true]")) this.focus();
  }

  /** Handles the keys that name a pile or send a card home. Returns whether this was one. */
  shortcut(key: string): boolean {
    const { board, hand } = this;
    const control = board.look.controlKeys?.[key];
    const names = [control ?? (board.layout?.keys ?? board.look.keys)[key] ?? []].flat();
    if (key !== "f" && !names.length) return false;
    hand.moves.catchUp();
    if (control && !board.spots.has(control)) {
      hand.moves.play([[...selection.peek(), control]]);
      return true;
    }
    const named = names.map((name) => board.spots.get(name));
    const spot = key === "f" ? this.spot : named.find((each) => !each?.element.hidden);
    if (hand.isIdle() || !spot) return true;
    const { name, pieces, free, loose } = spot.pile;
    if (key === "f") {
      const piece = hand.piece ?? pieces.at(loose ? this.index : -1)?.id;
      hand.empty();
      if (piece !== undefined && free) hand.moves.sendHome(piece);
      return true;
    }
    this.goTo(spot, control || loose ? 0 : -1, true);
    if (loose) return true;
    // The key picks up the whole pile, and the target then takes the part of it that fits.
    const run = control ? [] : pieces.slice(pieces.length - free).map((piece) => piece.id);
    if (hand.piece !== undefined && run.includes(hand.piece)) hand.putBack();
    else hand.choose(name, undefined, run.reverse());
    return true;
  }

  private navigate(event: KeyboardEvent): boolean {
    const { spot, stop } = this;
    if (!spot || !stop) return false;
    const stops = stopsOf(spot);
    const index = stops.indexOf(stop);
    const piles = this.inSight().filter(
      (each) => !event.shiftKey || each.pile.free || each === spot,
    );
    const [first, then] = this.board.layout?.aside ? (["x", "y"] as const) : (["y", "x"] as const);
    const ordered = piles
      .sort((one, other) => cornerOf(one)[then] - cornerOf(other)[then])
      .sort((one, other) => cornerOf(one)[first] - cornerOf(other)[first]);
    const spread = spot.place?.offsets.at(-1) ?? { x: 0, y: 0 };
    const keepsToLines = this.board.look.grid && !event.shiftKey;
    const along = (step: number) => {
      // A control and its card may lie side by side.
      const beside = index + step * Math.sign(spread.x);
      if (keepsToLines) this.goTo(this.onGrid(spot, step, 0), -1, true);
      else if (spot.pile.loose) this.goTo(spot, (index + step) % stops.length, true);
      else if (spot.place?.control && beside !== index && stops[beside])
        this.goTo(spot, beside, true);
      else this.goTo(ordered.at((ordered.indexOf(spot) + step) % ordered.length), -1, true);
    };
    const upOrDown = (step: number) => {
      const next = index + (spread.y < 0 ? -step : step);
      if (keepsToLines) this.goTo(this.onGrid(spot, 0, step), -1, true);
      else if (stops[next] && !spot.pile.loose) this.goTo(spot, next, true);
      else this.goTo(nearest(piles, spot, step), -1, true);
    };
    const activate = () => {
      const aimed = this.hand.aim(stop);
      if (aimed.spot)
        this.hand.tap({
          pile: aimed.spot.pile.name,
          touched: aimed.card?.id,
          time: event.timeStamp,
        });
    };
    const action = {
      ArrowLeft: () => along(-1),
      ArrowRight: () => along(1),
      ArrowUp: () => upOrDown(-1),
      ArrowDown: () => upOrDown(1),
      Home: () => this.goTo(ordered[0], -1, true),
      End: () => this.goTo(ordered.at(-1), -1, true),
      Enter: activate,
      " ": activate,
    }[event.key];
    action?.();
    return action !== undefined;
  }

  /** The next place in a line, if there is one. Where rows are staggered, down undoes up. */
  private onGrid({ covered: from }: Spot, across: number, down: number): Spot | undefined {
    const ahead = ({ covered: { x, y } }: Spot) =>
      Math.sign(y - from.y) === down &&
      (down ? Math.abs(x - from.x) < from.width : Math.sign(x - from.x) === across);
    return closest(this.inSight().filter(ahead), {
      x: from.x - (down * from.width) / 4,
      y: from.y,
    });
  }

  private inSight(): Spot[] {
    return [...this.board.spots.values()].filter(
      ({ element }) => !element.hidden && element.querySelector("[role=button]"),
    );
  }

  /** Back to the same pile, or the closest if it has gone. A control keeps the focus. */
  private resume(focus: boolean): void {
    const { board } = this;
    const first = board.spots.get(board.look.start ?? board.look.deck) ?? this.inSight()[0];
    const spot = this.spot?.element.isConnected ? this.spot : first;
    if (spot?.element.hidden) this.goTo(closest(this.inSight(), cornerOf(spot)), -1, focus);
    else if (spot?.pile.loose)
      this.goTo(spot, Math.min(this.index, spot.pile.pieces.length - 1), focus);
    else this.goTo(spot, spot?.place?.control && !this.stop?.matches(".card") ? 0 : -1, focus);
  }

  private goTo(spot: Spot | undefined, index: number, focus: boolean): void {
    const stop = spot && stopsOf(spot).at(index);
    if (!stop) return;
    if (this.stop !== stop && this.stop?.hasAttribute("tabindex")) this.stop.tabIndex = -1;
    stop.tabIndex = 0;
    [this.spot, this.stop, this.index] = [spot, stop, stopsOf(spot).indexOf(stop)];
    if (focus) stop.focus({ preventScroll: true });
  }
}
