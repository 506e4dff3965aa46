// A position to try moves in, for a lesson or a puzzle. Nothing here is stored or counted.
import { batch, signal } from "@preact/signals";
import type { Motion } from "../board/board.ts";
import { addSources, ask } from "../engine/engine.ts";
import { sourcesOf } from "../engine/packs.ts";
import { Refusal } from "../engine/python.ts";
import type { Pick, PracticeStep, Rules, View } from "../engine/types.ts";
import { loadGame } from "../games/registry.ts";
import { speak } from "../words/notices.ts";
import { whenReady } from "./input-queue.ts";
import { soundOf } from "./sound-of.ts";
import { sound } from "./sounds.ts";

/** Between the moves of a line, and before a move's sequel. */
const PAUSE_MS = 700;

export interface Start {
  game: string;
  rules: Rules;
  /** Its number, its cards, or a diagram of a position. */
  deal: number | string;
  moves: string[];
}

export interface Words {
  text: string;
  tone?: "right" | "wrong";
}

/** The engine has one practice board, which is this one's. */
let current: Practice | undefined;

export class Practice {
  readonly step;
  /** What is on the board, which lags behind the step while a move's sequel waits. */
  readonly shown;
  readonly words = signal<Words>({ text: "" });
  /** Why the last move was refused, until the next one. */
  readonly refusal = signal("");
  readonly pointed = signal<Pick[]>([]);
  readonly marked = signal<Pick[]>([]);
  readonly locked = signal(false);
  /** A line is being shown, so input is held. */
  readonly busy = signal(false);
  /** Told of each move that the player makes, once it is on the board. */
  onMove: (move: string) => unknown = () => {};
  private cutShort: (() => void) | undefined;

  constructor(first: PracticeStep) {
    this.step = signal(first);
    this.shown = signal<{ view: View; motion: Motion }>({ view: first.view, motion: "none" });
  }

  say(text: string, tone?: Words["tone"]): void {
    batch(() => {
      this.words.value = { text, tone };
      this.refusal.value = "";
    });
    // What a move did may have been said just now, and mustn't be cut off.
    speak([this.unheard, text].join(" ").trim());
  }

  /** A legal move, or with `onlyPiece` just what it moves. With no move, nothing. */
  point(move?: string, onlyPiece = false): void {
    const { picks = [] } = this.step.peek().view.moves?.find((each) => each.move === move) ?? {};
    this.pointed.value = onlyPiece ? picks.slice(0, 1) : picks;
  }

  /** Rings some face-up cards ("7h", or "7h@t3" where faces repeat) and piles, until the next move. */
  mark(names: string[]): void {
    const { piles } = this.step.peek().view;
    this.marked.value = names.flatMap((name): Pick[] => {
      if (piles.some((pile) => pile.name === name)) return [name];
      const [face, where] = name.split("@");
      const pieces = piles.flatMap((pile) => (!where || pile.name === where ? pile.pieces : []));
      return pieces.filter(({ card }) => card === face).map(({ id }) => id);
    });
  }

  sayMove(move: string): string {
    return ask("practice.say_move", move);
  }

  /** Holds input for a while. False if it was cut short, and the caller must then stop. */
  wait(ms = PAUSE_MS): Promise<boolean> {
    this.cutShort?.();
    if (current !== this) return Promise.resolve(false);
    this.busy.value = true;
    return new Promise((resolve) => {
      const end = (isWhole: boolean) => {
        clearTimeout(timer);
        this.cutShort = undefined;
        this.busy.value = false;
        resolve(isWhole);
      };
      const timer = setTimeout(end, ms, true);
      this.cutShort = () => end(false);
    });
  }

  /** Plays a line, with a pause before each move. False if it was cut short. */
  async show(moves: string[], pauseMs = PAUSE_MS): Promise<boolean> {
    for (const move of moves) {
      if (!(await this.wait(pauseMs))) return false;
      const step = ask("practice.follow", move);
      if (!this.land(step) && !(await this.landSequel(step))) return false;
    }
    return current === this;
  }

  /** Takes moves back until so many stand, and lets the player move. */
  back(count = 0): void {
    this.cutShort?.();
    if (current !== this) return;
    if (count < this.step.peek().played.length) sound("slide");
    this.take(ask("practice.back", count));
    this.locked.value = false;
  }

  /** The player's move, as the engine makes it or refuses it. */
  async attempt(move: () => PracticeStep): Promise<void> {
    if (current !== this || this.locked.peek() || this.busy.peek()) return;
    let step: PracticeStep;
    try {
      step = move();
    } catch (fault) {
      if (!(fault instanceof Refusal)) throw fault;
      this.refusal.value = fault.message;
      speak(fault.message);
      return sound("refuse");
    }
    if (this.land(step) || (await this.landSequel(step))) this.onMove(step.played.at(-1) as string);
  }

  close(): void {
    this.cutShort?.();
    if (current === this) current = undefined;
  }

  private unheard = "";

  /** Returns whether that was the whole of the move. */
  private land(step: PracticeStep): boolean {
    sound(soundOf("play", this.step.peek().view, step.view));
    if (step.view.status === "won") sound("win");
    this.take(step, step.midway ?? step.view);
    speak(step.said);
    this.unheard = step.said;
    setTimeout(() => (this.unheard = ""));
    return !step.midway;
  }

  private async landSequel(step: PracticeStep): Promise<boolean> {
    const isWhole = await this.wait();
    if (this.step.peek() === step) this.shown.value = { view: step.view, motion: "glide" };
    return isWhole;
  }

  private take(step: PracticeStep, view = step.view): void {
    batch(() => {
      this.step.value = step;
      this.shown.value = { view, motion: "glide" };
      this.pointed.value = this.marked.value = [];
      this.refusal.value = "";
    });
  }
}

/** Fetches what a game's practice needs, so that `openPractice` can be called. */
export async function loadPractice(game: string): Promise<void> {
  const [sources] = await Promise.all([sourcesOf("practice"), loadGame(game)]);
  addSources(sources);
  await new Promise<void>((resolve) => whenReady(resolve));
}

/** Closes any earlier one. A position that the rules don't reach is refused. */
export function openPractice({ game, rules, deal, moves }: Start): Practice {
  const first = ask("practice.begin", game, rules, deal, moves);
  current?.close();
  current = new Practice(first);
  return current;
}
