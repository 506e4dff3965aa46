// One puzzle after another, on the practice board.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Setting, Training } from "../engine/types.ts";
import { nextPuzzle, Sitting } from "../play/puzzle.ts";
import { t } from "../words/format.ts";
import { KnownStock } from "./KnownStock.tsx";
import { PracticeBoard, usePractice } from "./Practice.tsx";
import { currentScene, Loading, useAnswer } from "./parts.tsx";
import { openScreen } from "./route.ts";
import "../styles/puzzles.css";

interface ButtonsProps {
  sitting: Sitting;
  canUndo: boolean;
  lesson: string | undefined;
  next(): void;
}

function Buttons({ sitting, canUndo, lesson, next }: ButtonsProps) {
  const stage = sitting.stage.value;
  // A button's key is its place, so the keyboard's focus stays there as the stages go by.
  const button = (key: string, label: string, run: () => unknown, enabled = true) => (
    <button
      key={key}
      type="button"
      class={key === "last" && stage !== "trying" ? "button main" : "button"}
      aria-disabled={!enabled}
      onClick={run}
    >
      {label}
    </button>
  );
  const undo = () => sitting.undo();
  const hasDeadEnd = stage === "wrong" && sitting.deadEnd.value.length > 0;
  return [
    stage === "answered"
      ? button("first", t("puzzles-trap"), () => sitting.showTrap())
      : button("first", t("puzzles-answer"), () => sitting.showAnswer()),
    hasDeadEnd && button("why", t("puzzles-why"), () => sitting.showDeadEnd()),
    sitting.isOver &&
      lesson &&
      button("lesson", t("puzzles-lesson"), () => openScreen("lessons", lesson)),
    sitting.isOver
      ? button("last", t("puzzles-next"), next)
      : button("last", stage === "wrong" ? t("puzzles-again") : t("puzzles-undo"), undo, canUndo),
  ];
}

interface BoardProps {
  setting: Setting;
  rating: number;
  onNext(): void;
}

function PuzzleBoard({ setting, rating, onNext }: BoardProps) {
  const { puzzle, idea, stock, about, variant } = setting;
  const { game, rules, start, before } = puzzle;
  const opened = usePractice({ game, rules, deal: start, moves: before }, setting);
  const practice = opened instanceof Error ? undefined : opened;
  const [latest, setSitting] = useState<Sitting>();
  useLayoutEffect(() => setSitting(practice && new Sitting(practice, setting)), [practice]);
  const sitting = latest?.practice === practice ? latest : undefined;
  const next = () => void (sitting?.isOver && sitting.noted?.finally(onNext));

  const now = sitting?.rating.value ?? rating;
  const [change, way] = [Math.abs(now - rating), Math.sign(now - rating)];
  const isRated = puzzle.rating !== null;
  const standing = isRated ? t("puzzles-rating", { rating: `${now}`, change, way }) : "";
  const isNamed = sitting?.isOver && idea;
  return (
    <PracticeBoard
      practice={opened}
      title={isNamed && isRated ? standing : about}
      note={isNamed ? idea.title : t("puzzles-facts", { all: [variant, standing] })}
      keys={{ u: () => sitting?.undo(), n: next }}
      aside={
        <div class="puzzle">
          {stock && (
            <KnownStock key={puzzle.id} puzzle={puzzle} practice={practice} first={stock} />
          )}
        </div>
      }
    >
      {sitting && (
        <Buttons
          sitting={sitting}
          canUndo={sitting.practice.step.value.played.length > 0}
          lesson={idea?.habit ? `${game} ${idea.habit}` : undefined}
          next={next}
        />
      )}
    </PracticeBoard>
  );
}

export function Puzzles({ subject = currentScene().view.game }: { subject?: string }) {
  const [round, setRound] = useState(0);
  const training = useAnswer<Training>(() => nextPuzzle(subject), round);
  if (!training || training instanceof Error) return <Loading fault={training} />;
  if (!training.next) return <p role="status">{t("puzzles-none", { count: training.waiting })}</p>;
  const onNext = () => setRound(round + 1);
  return <PuzzleBoard setting={training.next} rating={training.rating} onNext={onNext} />;
}
