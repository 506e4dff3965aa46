import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { otherScores, standing } from "../play/background.ts";
import { seconds } from "../play/clock.ts";
import { outlook } from "../play/coach.ts";
import { sound } from "../play/sounds.ts";
import { scene, shown } from "../play/table.ts";
import { whenReady } from "../play/turns.ts";
import { choose, settings } from "../storage/settings.ts";
import { clockText, counted, dayText, scoreText } from "./format.ts";
import { Icon } from "./Icon.tsx";
import { openScreen } from "./route.ts";

// Each figure is a signal of its own, so that a move or a tick rewrites one text and no more.
const time = computed(() => clockText(seconds.value));
const moves = computed(() => shown.value?.moves ?? 0);
const variant = computed(() => {
  const { variant, dealt, day } = scene.value ?? {};
  if (day) return `${dealt}, ${dayText(day, { day: "numeric", month: "short" })}`;
  return [variant, dealt].filter(Boolean).join(" · ");
});
const title = computed(() => scene.value?.title ?? "Solitaire");
const banked = computed(() => settings.value.bank && scene.value?.forStakes && !scene.value.given);

let lastBank = "…";

const score = computed(() => {
  const now = scene.value;
  const points = shown.value?.view.counters.score;
  if (!now || typeof points !== "number") return "";
  if (!banked.value) return scoreText(points, now.forStakes);
  // After a change of game, the last figure stands until the other games have been summed again.
  if (otherScores.value?.butFor === now.id) {
    const own = shown.value?.scene?.result?.score ?? points;
    lastBank = scoreText(otherScores.value.total + own, true);
  }
  return lastBank;
});
const showsScore = computed(() => score.value !== "" && !settings.value.hideScore);
const scoreName = computed(() => (banked.value ? "Bank" : (scene.value?.playedFor ?? "Score")));
const showsOutlook = computed(() => settings.value.alwaysOutlook && scene.value?.hasSolver);
const showsBest = computed(() => !scene.value?.hasOpponents);

const best = computed(() => {
  const { hideClock, hideScore } = settings.value;
  const { forStakes, playedFor, score = null, time = null, moves = null } = standing.value ?? {};
  if (playedFor) return score === null || hideScore ? "–" : scoreText(score, false);
  if (forStakes && score !== null && !hideScore) return scoreText(score, true);
  if (time === null || moves === null) return "–";
  return hideClock ? counted(moves, "move") : clockText(time / 1000);
});

const deal = computed(() => (scene.value?.day ? null : scene.value?.deal));
const showsStreak = computed(() => !scene.value?.playedFor);
const streak = computed(() => standing.value?.streak ?? 0);

function toggleSounds(): void {
  choose({ sounds: !settings.peek().sounds });
  sound("move");
}

const ANSWERS = { winnable: "Yes", unwinnable: "No", unknown: "Not sure" };
const canWin = computed(() => {
  if (scene.value?.view.status === "won") return ANSWERS.winnable;
  return outlook.value ? ANSWERS[outlook.value.verdict] : "…";
});

function Figure({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <div data-figure={name}>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

export function Header() {
  const { sounds } = settings.value;
  return (
    <header>
      <h1>
        <button
          type="button"
          aria-haspopup="dialog"
          onClick={() => whenReady(() => openScreen("deal"))}
        >
          <b>{title}</b>{" "}
          <span>
            <span>{variant}</span>
            <Icon name="more" />
          </span>
        </button>
      </h1>
      <dl>
        {deal.value && <Figure name="Deal">{deal}</Figure>}
        {showsScore.value && <Figure name={scoreName.value}>{score}</Figure>}
        <Figure name="Moves">{moves}</Figure>
        {!settings.value.hideClock && <Figure name="Time">{time}</Figure>}
        {showsStreak.value && <Figure name="Streak">{streak}</Figure>}
        {showsOutlook.value ? (
          <Figure name="Can win">{canWin}</Figure>
        ) : (
          showsBest.value && <Figure name="Best">{best}</Figure>
        )}
      </dl>
      <button
        type="button"
        class="round"
        aria-label="Sound"
        aria-pressed={sounds}
        onClick={toggleSounds}
      >
        <Icon name={sounds ? "sound" : "silence"} />
      </button>
    </header>
  );
}
