// The panel for a game or a hand that is over. It isn't modal: the table stays in play behind it.
import { computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Scene } from "../engine/types.ts";
import { undo } from "../play/actions.ts";
import { standing, streakAtStake } from "../play/background.ts";
import { outlook, putAway } from "../play/coach.ts";
import { newGame, restart } from "../play/dealing.ts";
import { shown } from "../play/table.ts";
import { settings } from "../storage/settings.ts";
import { aidText, clockText, scoreText } from "../words/figures.ts";
import { t, textOf } from "../words/format.ts";
import { Action } from "./Action.tsx";
import { MoveButtons } from "./Buttons.tsx";
import { Figures } from "./Figures.tsx";
import { Icon } from "./Icon.tsx";
import { later } from "./later.ts";
import { openScreen } from "./route.ts";
import { Scores } from "./Sheet.tsx";
import { Verdict, WayBack } from "./Verdict.tsx";

/** Whether the cards are celebrating a win. */
export const isShowing = signal(false);

const ended = computed(() => {
  const scene = shown.value?.scene;
  return scene && (scene.view.status !== "playing" || scene.view.sheet?.outcome) ? scene : null;
});

function recordsOf(scene: Scene): string[] {
  const table = standing.value;
  if (!scene.result || scene.wonAgain || table?.last.id !== scene.id) return [];
  const isRace = !scene.hasOpponents && !scene.playedFor;
  const beaten = table.last.beaten
    .filter((name) => isRace || name === "score" || name === "streak")
    .map((record) =>
      record === "score" && scene.playedFor
        ? t("panel-best-streak")
        : t("panel-record", { record }),
    );
  const { won, undos, hints, given } = scene.result;
  const isFirstWin = won && !scene.day && table.won + table.rescued === 1;
  const isOwnWin = won && !given && !scene.playedFor;
  return [
    isFirstWin && t("panel-first-win"),
    isOwnWin && table.streak > 1 && t("panel-wins-in-a-row", { count: table.streak }),
    ...beaten,
    isOwnWin &&
      !scene.day &&
      scene.progress === null &&
      scene.canRestart &&
      !undos &&
      (hints ? t("panel-no-undo") : t("aid-none")),
  ].filter((text) => typeof text === "string");
}

interface PanelProps {
  scene: Scene;
  /** Left out between hands, where room is short. */
  heading?: string;
  children: ComponentChildren;
}

/** It can be put away, to look at the table. */
function Panel({ scene, heading, children }: PanelProps) {
  const { status, buttons } = scene.view;
  const name = heading ?? t("panel-hand-over");
  if (putAway.value === scene) {
    // The panel is the only place for the buttons that carry the game on.
    return buttons?.length ? (
      <section class={heading ? "panel aside" : "panel aside midway"} aria-label={name}>
        <MoveButtons view={scene.view} />
      </section>
    ) : null;
  }
  return (
    <section
      class={`panel ${heading ? status : "between"}${isShowing.value ? " showing" : ""}`}
      aria-label={name}
      aria-busy={isShowing.value}
    >
      {heading && <h2>{heading}</h2>}
      {children}
      <button
        type="button"
        class="round"
        aria-label={t("button-dismiss")}
        onClick={() => {
          putAway.value = scene;
        }}
      >
        <Icon name="close" />
      </button>
    </section>
  );
}

function Over({ scene }: { scene: Scene }) {
  const { counters, status, sheet, ending } = scene.view;
  const score = settings.value.hideScore ? null : (counters.score ?? null);
  const figures = [
    [t("figure-time"), clockText(scene.ms / 1000)],
    [t("figure-moves"), textOf(scene.ownMoves)],
  ];
  const name = scene.playedFor ? t("figure-streak") : t("figure-score");
  if (score !== null) figures.push([name, scoreText(score, scene.forStakes)]);
  const More = later.value;
  const own = sheet ? <Scores sheet={sheet} last={1} /> : <Figures figures={figures} />;
  return (
    <Panel scene={scene} heading={status === "won" ? t("ending-won") : t("panel-lost")}>
      {More && <More.Honours scene={scene} />}
      {ending && <p class="small">{t("sentences", { all: [sheet?.outcome ?? "", ending] })}</p>}
      {More ? <More.Compared>{own}</More.Compared> : own}
      <p class="records">
        {recordsOf(scene).map((record) => (
          <strong key={record}>{record} </strong>
        ))}
      </p>
      {scene.result?.won &&
        scene.progress === null &&
        (scene.wonAgain || scene.result.undos + scene.result.hints + scene.result.given > 0) && (
          <p class="quiet">{scene.wonAgain ? t("panel-won-again") : aidText(scene.result)}</p>
        )}
      {More && <More.Afterwards scene={scene} />}
      {More && <More.TodayOffer scene={scene} />}
      {More && <More.LevelOffer />}
      {More ? (
        <More.Onward scene={scene} />
      ) : (
        <Action run={newGame} main>
          {t("panel-play-another")}
        </Action>
      )}
    </Panel>
  );
}

function Stuck({ scene }: { scene: Scene }) {
  const [More, count] = [later.value, streakAtStake.value];
  return (
    <Panel scene={scene} heading={scene.forScore ? t("panel-round-over") : t("panel-stuck")}>
      <p class={scene.forScore ? "scored" : "quiet"}>{scene.view.ending ?? t("ending-stuck")}</p>
      <MoveButtons view={scene.view} />
      {More && <More.Compared />}
      <WayBack known={outlook.value?.known} />
      {More && <More.Afterwards scene={scene} />}
      {More && <More.TodayOffer scene={scene} />}
      {count > 0 && <p class="quiet small">{t("panel-streak-at-stake", { count })}</p>}
      <div class="buttons">
        <Action run={undo}>{t("button-undo")}</Action>
        <Action run={restart}>{t("button-restart")}</Action>
        <Action run={() => openScreen("review", scene.id)}>{t("button-review")}</Action>
        <Action run={newGame}>{t("button-new-game")}</Action>
      </div>
    </Panel>
  );
}

function BetweenHands({ scene }: { scene: Scene }) {
  const { view } = scene;
  return (
    <Panel scene={scene}>
      <p class="small">{view.sheet?.outcome}</p>
      {view.sheet && <Scores sheet={view.sheet} last={1} />}
      <div class="buttons">
        <Action run={() => openScreen("review", scene.id)}>{t("button-review")}</Action>
        <MoveButtons view={view} />
      </div>
    </Panel>
  );
}

const PANELS = { won: Over, lost: Over, stuck: Stuck, playing: BetweenHands };

export function Outcome() {
  const scene = ended.value;
  const Shown = PANELS[scene?.view.status ?? "playing"];
  return (
    <div class="outcome" aria-live="polite">
      {scene && <Shown scene={scene} />}
      <Verdict />
    </div>
  );
}
