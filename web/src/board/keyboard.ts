// The board is one tab stop. Arrows move within it, and each pile has a key of its own.
import type { Board } from "./board.ts";
import { afterPaint } from "./dom.ts";
import type { Hand } from "./hand.ts";
import type { Spot } from "./spot.ts";

const stopsOf = (spot: Spot) => [...spot.element.querySelectorAll<HTMLElement>("[role=button]")];

export class Keyboard {
  private spot: Spot | undefined;
  private stop: HTMLElement | undefined;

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
        this.goTo(
          this.spot?.element.isConnected ? this.spot : board.spots.get(board.look.deck),
          -1,
          focusShowed,
        );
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
    this.goTo(this.spot, -1, true);
  }

  /** Takes the focus if nothing has it. */
  rescue(): void {
    if (document.activeElement?.matches("body, [aria-hidden=true]")) this.focus();
  }

  /** Handles the keys that name a pile or send a card home. Returns whether this was one. */
  shortcut(key: string): boolean {
    const { board, hand } = this;
    const spot = key === "f" ? this.spot : board.spots.get(board.look.keys[key] ?? "");
    if (!spot) return false;
    hand.moves.catchUp();
    if (board.won) return true;
    const { name, pieces, free } = spot.pile;
    if (key === "f") {
      const piece = hand.piece ?? pieces.at(-1)?.id;
      hand.empty();
      if (piece !== undefined && free) hand.moves.sendHome(piece);
      return true;
    }
    this.goTo(spot, -1, true);
    // The key picks up the whole pile, and the target then takes the part of it that fits.
    const run = pieces.slice(pieces.length - free).map((piece) => piece.id);
    if (hand.piece !== undefined && run.includes(hand.piece)) hand.putBack();
    else hand.choose(name, undefined, run.reverse());
    return true;
  }

  private navigate(event: KeyboardEvent): boolean {
    const { spot, stop } = this;
    if (!spot || !stop) return false;
    const stops = stopsOf(spot);
    const index = stops.indexOf(stop);
    const ordered = [...this.board.spots.values()].sort(
      (one, other) => one.covered.y - other.covered.y || one.covered.x - other.covered.x,
    );
    const along = (step: number) => ordered.at((ordered.indexOf(spot) + step) % ordered.length);
    const activate = () => {
      const aimed = this.hand.aim(stop);
      if (aimed.spot) this.hand.tap(aimed.spot.pile.name, aimed.card?.id, event.timeStamp);
    };
    const action = {
      ArrowLeft: () => this.goTo(along(-1), -1, true),
      ArrowRight: () => this.goTo(along(1), -1, true),
      ArrowUp: () => this.goTo(index > 0 ? spot : this.nearest(spot, -1), index - 1, true),
      ArrowDown: () =>
        index < stops.length - 1
          ? this.goTo(spot, index + 1, true)
          : this.goTo(this.nearest(spot, 1), -1, true),
      Home: () => this.goTo(ordered[0], -1, true),
      End: () => this.goTo(ordered.at(-1), -1, true),
      Enter: activate,
      " ": activate,
    }[event.key];
    action?.();
    return action !== undefined;
  }

  /** The closest pile above (-1) or below (1). */
  private nearest({ covered: from }: Spot, direction: number): Spot | undefined {
    const distance = ({ covered }: Spot) => Math.hypot(covered.x - from.x, covered.y - from.y);
    return [...this.board.spots.values()]
      .filter(({ covered }) => Math.sign(covered.y - from.y) === direction)
      .sort((one, other) => distance(one) - distance(other))[0];
  }

  private goTo(spot: Spot | undefined, index: number, focus: boolean): void {
    const stop = spot && stopsOf(spot).at(index);
    if (!stop) return;
    if (this.stop !== stop && this.stop?.hasAttribute("tabindex")) this.stop.tabIndex = -1;
    stop.tabIndex = 0;
    [this.spot, this.stop] = [spot, stop];
    if (focus) stop.focus({ preventScroll: true });
  }
}
