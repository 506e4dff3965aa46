// The one dialog, showing whichever screen is on top.
import type { ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fetched } from "../offline/fetched.ts";
import { t } from "../words/format.ts";
import { Backup } from "./Backup.tsx";
import { ChallengeScreen, Watch } from "./Challenge.tsx";
import { Daily } from "./Daily.tsx";
import { Deal } from "./Deal.tsx";
import { Games } from "./Games.tsx";
import { Help } from "./Help.tsx";
import { addShapes, Icon } from "./Icon.tsx";
import { LATER_SHAPES } from "./icons.ts";
import { Keys } from "./Keys.tsx";
import { Menu } from "./Menu.tsx";
import { currentScene, Loading, useAnswer } from "./parts.tsx";
import { Recall } from "./Recall.tsx";
import { Replay, Review } from "./Review.tsx";
import { backOneScreen, closeScreens, openScreens, type ScreenName } from "./route.ts";
import { Send } from "./Send.tsx";
import { Settings } from "./Settings.tsx";
import { Share } from "./Share.tsx";
import { ScoreSheet } from "./Sheet.tsx";
import { Statistics } from "./Statistics.tsx";
import { Today } from "./Today.tsx";
import "../styles/screens.css";
import "../styles/dialog.css";
import "../styles/statistics.css";
import "../styles/coach.css";
import "../styles/picker.css";
import "../styles/today.css";
import "../styles/challenge.css";

export { Afterwards, Compared, Race } from "./Challenge.tsx";
export { Chance } from "./Chance.tsx";
export { Honours } from "./Honours.tsx";
export { LessonOffer, offerLesson } from "./LessonOffer.tsx";
export { LevelOffer } from "./Levels.tsx";
export { Onward, TodayOffer } from "./Onward.tsx";

addShapes(LATER_SHAPES);

type Screen = ComponentType<{ subject?: string }>;

/** A screen whose code is fetched only when it is opened. */
function apart(code: () => Promise<Screen>): Screen {
  let Loaded: Screen | undefined;
  const load = async () => {
    Loaded = await fetched(code());
    return true;
  };
  return (props) => {
    const answer = useAnswer(load);
    return Loaded ? <Loaded {...props} /> : <Loading fault={answer as Error | undefined} />;
  };
}

const SCREENS: Record<ScreenName, [string, Screen]> = {
  menu: [t("button-menu"), Menu],
  deal: [t("screen-deal"), Deal],
  statistics: [t("button-statistics"), Statistics],
  games: [t("button-games"), Games],
  today: [t("button-today"), Today],
  daily: [t("screen-daily"), Daily],
  review: [t("button-review"), Review],
  replay: [t("screen-replay"), Replay],
  sheet: [t("button-score-sheet"), ScoreSheet],
  recall: ["", Recall],
  share: [t("screen-share"), Share],
  send: [t("screen-send"), Send],
  challenge: [t("screen-challenge"), ChallengeScreen],
  watch: [t("screen-watch"), Watch],
  settings: [t("screen-settings"), Settings],
  backup: [t("screen-backup"), Backup],
  help: [t("screen-help"), Help],
  lessons: [t("screen-lessons"), apart(async () => (await import("./Lessons.tsx")).Lessons)],
  puzzles: [t("screen-puzzles"), apart(async () => (await import("./Puzzles.tsx")).Puzzles)],
  keys: [t("screen-keys"), Keys],
};

export function Screens() {
  const dialog = useRef<HTMLDialogElement>(null);
  const page = useRef<HTMLElement>(null);
  const { name, subject } = openScreens.value.at(-1) ?? { name: "menu" };
  const key = `${name} ${subject}`;
  const [usual, Screen] = SCREENS[name];
  const { dealsDiffer, view } = currentScene();
  const title = name === "deal" && !dealsDiffer ? t("screen-rules") : usual || view.recall?.title;

  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement as HTMLElement | null;
    element?.showModal();
    element?.addEventListener("click", ({ target }) => target === element && closeScreens());
    return () => {
      element?.close();
      opener?.focus({ preventScroll: true });
    };
  }, []);
  useLayoutEffect(() => {
    (page.current?.querySelector<HTMLElement>("[data-first]") ?? page.current)?.focus();
  }, [key]);

  return (
    <dialog
      ref={dialog}
      class={name === "replay" || name === "watch" ? "review" : name}
      aria-labelledby="screen-title"
      // A dialog that has gone is told a frame later, when the next screen may be open.
      onClose={({ currentTarget }) => currentTarget.isConnected && closeScreens()}
    >
      <div class="screen-top">
        {openScreens.value.length > 1 && (
          <button type="button" class="round" aria-label={t("screen-back")} onClick={backOneScreen}>
            <Icon name="back" />
          </button>
        )}
        <h2 id="screen-title">{title}</h2>
        <button type="button" class="round" aria-label={t("screen-close")} onClick={closeScreens}>
          <Icon name="close" />
        </button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section key={key} ref={page} class="screen" aria-labelledby="screen-title" tabIndex={0}>
        <Screen subject={subject} />
      </section>
    </dialog>
  );
}
