// Learn. Its subject is a game, for the list, or a game and then a lesson's name or a habit's.
import families from "virtual:shelf";
import { useState } from "preact/hooks";
import { courseOf } from "../play/lessons.ts";
import { lessonsFinished } from "../storage/learning.ts";
import { t } from "../words/format.ts";
import { Icon } from "./Icon.tsx";
import { Lesson } from "./Lesson.tsx";
import { Choices, Loading, useAnswer } from "./parts.tsx";
import { openScreen, openScreens } from "./route.ts";
import "../styles/lessons.css";

const GAMES = families.flatMap((family) => family.games);
const COURSES = ["klondike", "freecell", "spider"];
const FIRST_MOVES = "first-moves";

const titleOf = (game: string) => GAMES.find(({ name }) => name === game)?.title ?? game;

/** The list doesn't wait for these, and does without them if they can't be had. */
function useFinished(game: string): string[] {
  const names = useAnswer(() => lessonsFinished(game));
  return Array.isArray(names) ? names : [];
}

function Item(props: { label: string; subject: string; isDone: boolean; number?: number }) {
  const { label, subject, isDone, number } = props;
  return (
    <li>
      <button type="button" onClick={() => openScreen("lessons", subject)}>
        <span class={isDone ? "tick done" : "tick"} aria-hidden="true">
          {isDone ? <Icon name="done" /> : number}
        </span>
        {label}
        {isDone && <span class="unseen">{t("lessons-finished")}</span>}
      </button>
    </li>
  );
}

function Course({ game }: { game: string }) {
  const [lessons, finished] = [useAnswer(() => courseOf(game)), useFinished(game)];
  if (!Array.isArray(lessons)) return <Loading fault={lessons} />;
  return (
    <ul class="items">
      {lessons.map(({ name, title }, place) => (
        <Item
          key={name}
          label={title}
          subject={`${game} ${name}`}
          isDone={finished.includes(name)}
          number={place + 1}
        />
      ))}
      <li>
        <button type="button" onClick={() => openScreen("puzzles", game)}>
          <span class="tick bare">
            <Icon name="puzzles" />
          </span>
          {t("screen-puzzles")}
        </button>
      </li>
    </ul>
  );
}

function FirstMoves({ game, label = titleOf(game) }: { game: string; label?: string }) {
  const isDone = useFinished(game).includes(FIRST_MOVES);
  return <Item label={label} subject={`${game} ${FIRST_MOVES}`} isDone={isDone} />;
}

/** The course that was chosen in each open list, for coming back from a lesson. */
const chosen = new WeakMap<object, string>();

function List({ game }: { game: string }) {
  const screen = openScreens.peek().at(-1) ?? {};
  const usual = COURSES.find((name) => name === game) ?? (COURSES[0] as string);
  const [course, setCourse] = useState(chosen.get(screen) ?? usual);
  chosen.set(screen, course);
  const others = GAMES.filter(({ name }) => name !== game && !COURSES.includes(name));
  return (
    <>
      {!COURSES.includes(game) && (
        <ul class="items">
          <FirstMoves game={game} label={t("lessons-first-moves", { game: titleOf(game) })} />
        </ul>
      )}
      <Choices
        label={t("lessons-course")}
        choices={COURSES.map((name) => [name, titleOf(name)] as const)}
        value={course}
        choose={setCourse}
      />
      <Course key={course} game={course} />
      <h3>{t("lessons-others")}</h3>
      <ul class="items others">
        {others.map(({ name }) => (
          <FirstMoves key={name} game={name} />
        ))}
      </ul>
    </>
  );
}

/** With no lesson of that name or for that habit, it is the game's course or its only lesson. */
function Named({ game, wanted }: { game: string; wanted: string }) {
  const lessons = useAnswer(() => courseOf(game));
  if (!Array.isArray(lessons)) return <Loading fault={lessons} />;
  const found = lessons.findIndex(({ name, habits }) => [name, ...habits].includes(wanted));
  const place = lessons.length > 1 ? found : 0;
  const [lesson, next] = [lessons[place], lessons[place + 1]];
  if (!lesson) return <List game={game} />;
  return <Lesson game={{ name: game, title: titleOf(game) }} lesson={lesson} next={next} />;
}

export function Lessons({ subject = "klondike" }: { subject?: string }) {
  const [game = "", wanted] = subject.split(" ");
  return wanted ? <Named game={game} wanted={wanted} /> : <List game={game} />;
}
