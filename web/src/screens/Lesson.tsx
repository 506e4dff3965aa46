// One lesson, on the practice board.
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { LessonListing } from "../engine/types.ts";
import { switchGame } from "../play/dealing.ts";
import { Sitting } from "../play/lessons.ts";
import { t } from "../words/format.ts";
import { PracticeBoard, usePractice } from "./Practice.tsx";
import { closeScreens, replaceScreen } from "./route.ts";

interface LessonProps {
  game: { name: string; title: string };
  lesson: LessonListing;
  next: LessonListing | undefined;
}

/** It takes the focus, as it is all that can be done. When it goes, the board has it again. */
function Onward({ label, run }: { label: string; run(): void }) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <button ref={button} type="button" class="button main" onClick={() => run()}>
      {label}
    </button>
  );
}

export function Lesson({ game, lesson, next }: LessonProps) {
  const sitting = useMemo(() => new Sitting(game.name, lesson), []);
  const [place, phase] = [sitting.place.value, sitting.phase.value];
  const practice = usePractice(lesson.starts[place], place);
  useLayoutEffect(() => {
    if (practice && !(practice instanceof Error)) sitting.begin(practice);
  }, [practice]);

  const proceed = () => sitting.proceed();
  const play = () => {
    closeScreens();
    void switchGame(game.name);
  };
  const leave = t("lesson-leave", { game: game.title });
  const step = { game: game.title, number: sitting.made.value + 1, count: lesson.steps };
  const keys = {
    h: () => phase === "asking" && proceed(),
    u: () => phase === "wrong" && proceed(),
  };
  return (
    <PracticeBoard
      practice={practice}
      title={lesson.title}
      note={t("lesson-step", step)}
      keys={keys}
    >
      {phase === "asking" && (
        <button type="button" class="button" onClick={proceed}>
          {t("lesson-show")}
        </button>
      )}
      {phase === "wrong" && <Onward label={t("lesson-again")} run={proceed} />}
      {phase === "right" && <Onward label={t("lesson-continue")} run={proceed} />}
      {phase === "finished" && next && (
        <>
          <button type="button" class="button" onClick={play}>
            {leave}
          </button>
          <Onward
            label={t("lesson-next")}
            run={() => replaceScreen("lessons", `${game.name} ${next.name}`)}
          />
        </>
      )}
      {phase === "finished" && !next && <Onward label={leave} run={play} />}
    </PracticeBoard>
  );
}
