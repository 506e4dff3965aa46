// A lesson on the practice board. The engine judges each move, and this shows what it says.
import { signal } from "@preact/signals";
import { addSources, ask } from "../engine/engine.ts";
import { sourcesOf } from "../engine/packs.ts";
import type { Cue, LessonListing, Telling } from "../engine/types.ts";
import { noteLesson } from "../storage/learning.ts";
import { t } from "../words/format.ts";
import { speak } from "../words/notices.ts";
import { whenReady } from "./input-queue.ts";
import type { Practice, Words } from "./practice.ts";

/** Long enough to see a position's last move land. */
const LANDING_MS = 900;
const LINE_MS = 950;

export async function courseOf(game: string): Promise<LessonListing[]> {
  addSources(await sourcesOf("lessons", `${game}-lessons`));
  await new Promise<void>((resolve) => whenReady(resolve));
  return ask("lessons.course", game);
}

export class Sitting {
  /** Which of the lesson's positions is on the board, and how many steps have been made. */
  readonly place = signal(0);
  readonly made = signal(0);
  readonly phase = signal<"asking" | "showing" | "wrong" | "right" | "finished">("showing");
  /** What the player's button does in this phase. */
  proceed = () => {};

  constructor(
    readonly game: string,
    readonly lesson: LessonListing,
  ) {}

  /** The practice board has opened at this place. */
  begin(practice: Practice): void {
    this.put(practice, ask("lessons.begin", this.game, this.lesson.name, this.place.peek()));
  }

  private put(practice: Practice, cue: Cue, tone?: Words["tone"]): void {
    const standing = practice.step.peek().played.length;
    practice.locked.value = false;
    tell(practice, cue.told, tone);
    if (cue.isPointed) practice.point(cue.move);
    practice.onMove = (move) => this.answer(practice, move, standing);
    this.enter("asking", () => {
      practice.point(cue.move);
      speak(t("sentence", { words: practice.sayMove(cue.move) }));
    });
  }

  private async answer(practice: Practice, move: string, standing: number): Promise<void> {
    const { isRight, line, told, next } = ask("lessons.judge", move);
    practice.locked.value = true;
    if (line.length) {
      this.enter("showing");
      practice.say(t("lesson-watch"));
      if (!(await practice.show(line, LINE_MS))) return;
    }
    if (!isRight && told && next) {
      tell(practice, told, "wrong");
      return this.enter("wrong", () => {
        practice.back(standing);
        this.put(practice, next);
      });
    }
    if (!next && this.place.peek() + 1 === this.lesson.starts.length) {
      return this.finish(practice, told);
    }
    const goOn = (tone?: Words["tone"]) => {
      this.made.value++;
      if (next) return this.put(practice, next, tone);
      this.enter("showing");
      this.place.value++;
    };
    if (told) {
      tell(practice, told, "right");
      this.enter("right", goOn);
    } else if (next) {
      goOn("right");
    } else {
      practice.say(t("lesson-right"), "right");
      this.enter("showing");
      if (await practice.wait(LANDING_MS)) goOn();
    }
  }

  private finish(practice: Practice, told: Telling | null): void {
    const words = t("sentences", { all: [told?.words ?? "", this.lesson.moral] });
    tell(practice, { words, marks: told?.marks ?? [] }, "right");
    this.enter("finished");
    void noteLesson(this.game, this.lesson.name);
  }

  private enter(phase: Sitting["phase"]["value"], proceed = () => {}): void {
    this.proceed = proceed;
    this.phase.value = phase;
  }
}

function tell(practice: Practice, { words, marks }: Telling, tone?: Words["tone"]): void {
  practice.say(words, tone);
  practice.marked.value = marks;
}
