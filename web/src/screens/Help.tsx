// "How to play": the game's own guide, around what is the same in every game.
import { Fragment } from "preact";
import { useMemo } from "preact/hooks";
import { ask } from "../engine/engine.ts";
import type { Diagram, Guide } from "../games/guides.ts";
import { t } from "../words/format.ts";
import { useGuide } from "./guide.ts";
import { Picture } from "./Picture.tsx";
import { currentScene, Loading } from "./parts.tsx";
import { openScreen } from "./route.ts";

function Figure({ deal, rules, moves, next, caption }: Diagram) {
  const { game } = currentScene().view;
  const view = useMemo(() => ask("study.picture", game, rules, deal, moves), []);
  const picks = view.moves?.find(({ move }) => move === next)?.picks;
  return (
    <figure>
      <Picture view={view} picks={picks} label={t("help-diagram")} kind="cropped" />
      <figcaption class="quiet small">{caption}</figcaption>
    </figure>
  );
}

function coachLines({ lacks }: Guide): string[] {
  const { piece, view } = currentScene();
  const peeking = lacks.includes("hidden-pieces") ? [] : [t("help-hints-peek", { piece })];
  return [
    t("sentences", { all: [t("help-hints-win", { game: view.game }), ...peeking] }),
    t("help-coach"),
    ...(lacks.includes("auto-complete") ? [] : [t("help-auto-complete")]),
  ];
}

const List = ({ lines }: { lines: string[] }) => (
  <ul>
    {lines.map((line) => (
      <li key={line}>{line}</li>
    ))}
  </ul>
);

function Controls({ guide }: { guide: Guide }) {
  const { hasSolver, canRestart } = currentScene();
  const lines = [
    ...(guide.controls.length ? guide.controls : [t("help-tap"), t("help-drag")]),
    t("help-buttons", { canUndo: canRestart }),
    ...(hasSolver ? coachLines(guide) : [t("help-hints-fair")]),
  ];
  return (
    <>
      <List lines={lines} />
      <button type="button" class="button" onClick={() => openScreen("keys")}>
        {t("screen-keys")}
      </button>
    </>
  );
}

function Questions({ guide }: { guide: Guide }) {
  return [
    ...guide.questions,
    [t("help-played"), t("help-played-answer")],
    [t("help-kept"), t("help-kept-answer")],
    [t("help-offline"), t("help-offline-answer")],
  ].map(([question, answer]) => (
    <details key={question}>
      <summary>{question}</summary>
      <p>{answer}</p>
    </details>
  ));
}

export function Help() {
  const guide = useGuide();
  if (!guide || guide instanceof Error) return <Loading fault={guide} />;
  const firstMoves = `${currentScene().view.game} first-moves`;
  return (
    <div class="prose">
      <button type="button" class="button" onClick={() => openScreen("lessons", firstMoves)}>
        {t("lesson-from-help")}
      </button>
      {guide.sections.map(({ id, title, blocks }) => (
        <Fragment key={title}>
          {title && <h3>{title}</h3>}
          {id === "rules" && guide.rules && <List lines={guide.rules} />}
          {blocks.map((block, place) =>
            typeof block === "string" ? (
              <div key={place} dangerouslySetInnerHTML={{ __html: block }} />
            ) : (
              <Figure key={place} {...block} />
            ),
          )}
          {id === "controls" && <Controls guide={guide} />}
          {id === "questions" && <Questions guide={guide} />}
        </Fragment>
      ))}
    </div>
  );
}
