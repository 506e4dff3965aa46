// One sitting at a puzzle. The second engine judges each move, and the board never waits for it.
import { signal } from "@preact/signals";
import { think } from "../engine/engine.ts";
import type { Refutation, Ruling, Setting, Training } from "../engine/types.ts";
import { fetched } from "../offline/fetched.ts";
import { notesOf, noteTry } from "../storage/learning.ts";
import { t } from "../words/format.ts";
import type { Practice } from "./practice.ts";
import { sound } from "./sounds.ts";

const SHELVES = import.meta.glob<string>("../../puzzles/*.tsv", {
  query: "?raw",
  import: "default",
});
const DRAW_MS = 300;
const MOVE_MS = 900;

export async function nextPuzzle(game: string): Promise<Training> {
  const load = SHELVES[`../../puzzles/${game}.tsv`];
  const [shelf, notes] = await Promise.all([load ? fetched(load()) : "", notesOf(game)]);
  return think("puzzles.next_puzzle", game, shelf, notes, Date.now());
}

/** Once it is over, the board shows the answer or the trap. */
type Stage = "trying" | "wrong" | "answered" | "trapped";

export class Sitting {
  readonly stage = signal<Stage>("trying");
  /** The player's rating, once this puzzle has had its say in it. */
  readonly rating = signal<number | undefined>(undefined);
  /** How play runs out after the wrong move on the board, until that has been shown. */
  readonly deadEnd = signal<string[]>([]);
  /** Settles once the try is stored. */
  noted: Promise<void> | undefined;
  /** How many of the moves on the board have been allowed. */
  private allowed = 0;
  /** Changes whenever the board is taken back, which makes a ruling on its way stale. */
  private turn = 0;
  private judging: Promise<unknown> = Promise.resolve();

  constructor(
    readonly practice: Practice,
    private readonly setting: Setting,
  ) {
    practice.say(setting.task);
    practice.onMove = () => this.judge(practice.step.peek().played);
  }

  get isOver(): boolean {
    return this.stage.value === "answered" || this.stage.value === "trapped";
  }

  undo(): void {
    const { length } = this.practice.step.peek().played;
    if (this.isOver || !length) return;
    this.goBack(this.stage.peek() === "wrong" ? this.allowed : length - 1, "trying");
    this.practice.say(this.setting.task);
  }

  async showDeadEnd(): Promise<void> {
    const [line, words] = [this.deadEnd.peek(), this.practice.words.peek().text];
    this.deadEnd.value = [];
    if (await this.show(line)) this.practice.say(t("puzzles-dead-end", { words }), "wrong");
  }

  async showAnswer(): Promise<void> {
    const { puzzle, answer } = this.setting;
    this.note(false);
    const turn = this.goBack(0, "answered");
    this.practice.say(t("puzzles-watch"));
    const moral = think("puzzles.moral", puzzle);
    if (!(await this.show(answer))) return;
    const words = await moral;
    if (turn === this.turn) this.practice.say(words);
  }

  async showTrap(): Promise<void> {
    const { puzzle } = this.setting;
    const turn = this.goBack(0, "trapped");
    const refutation = await think("puzzles.trap", puzzle);
    if (turn !== this.turn) return;
    this.refute(refutation);
    if ((await this.show(puzzle.trap)) && refutation.line.length) await this.showDeadEnd();
  }

  private judge(played: string[]): Promise<unknown> {
    const { turn } = this;
    // In order, as a quick player may be some moves ahead.
    const next = this.judging.then(async () => {
      if (turn !== this.turn) return;
      const ruling = await think("puzzles.rule", this.setting.puzzle, played);
      if (turn === this.turn) this.heed(ruling, played.length);
    });
    this.judging = next.catch(() => {});
    return next;
  }

  private heed({ outcome, words, line }: Ruling, count: number): void {
    if (outcome === "harmless" || outcome === "onward") {
      this.allowed = count;
      if (words) this.practice.say(words, "right");
    } else if (outcome === "undecided") {
      this.goBack(count - 1, "trying");
      this.practice.say(words ?? "");
    } else if (outcome === "solved") {
      this.note(true);
      this.goBack(count, "answered");
      sound("win");
      this.practice.say(words ?? "", "right");
    } else {
      this.note(false);
      this.goBack(count, "wrong");
      sound("refuse");
      this.refute({ words: words ?? "", line });
    }
  }

  private refute({ words, line }: Refutation): void {
    this.deadEnd.value = line;
    this.practice.say(words, "wrong");
  }

  private goBack(count: number, stage: Stage): number {
    this.practice.back(count);
    this.allowed = Math.min(this.allowed, count);
    this.stage.value = stage;
    this.deadEnd.value = [];
    this.practice.locked.value = stage !== "trying";
    return ++this.turn;
  }

  /** Points out each move of cards before it is made. False if it was cut short. */
  private async show(moves: string[]): Promise<boolean> {
    for (const move of moves) {
      const isDraw = move === "draw" || move === "recycle";
      if (!isDraw) this.practice.point(move);
      if (!(await this.practice.show([move], isDraw ? DRAW_MS : MOVE_MS))) return false;
    }
    return true;
  }

  /** Only how it first went counts. */
  private note(won: boolean): void {
    const { game, id, rating } = this.setting.puzzle;
    this.noted ??= noteTry(game, id, rating, won).then(async () => {
      this.rating.value = await think("puzzles.rating", await notesOf(game));
    });
  }
}
