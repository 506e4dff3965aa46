import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { otherScores, standing } from "../play/background.ts";
import { seconds } from "../play/clock.ts";
import { outlook } from "../play/coach.ts";
import { isTodayWon } from "../play/day.ts";
import { whenReady } from "../play/input-queue.ts";
import { sound } from "../play/sounds.ts";
import { scene, shown } from "../play/table.ts";
import { choose, settings } from "../storage/settings.ts";
import { clockText, dateText, scoreText } from "../words/figures.ts";
import { t } from "../words/format.ts";
import { Icon } from "./Icon.tsx";
import { later } from "./later.ts";
import { openScreen } from "./route.ts";

// Each figure is a signal of its own, so that a move or a tick rewrites one text and no more.
const time = computed(() => clockText(seconds.value));
const moves = computed(() => shown.value?.moves ?? 0);
const variant = computed(() => {
  const { view, variant, dealt, day } = scene.value ?? {};
  if (day)
    return t("header-daily", { dealt, day: dateText(day, { day: "numeric", month: "short" }) });
  // With no rules to choose, their name would only crowd out the kind of deal.
  const hasChoice = Object.keys(view?.rules ?? {}).length > 0;
  return t("header-variant", { parts: [(hasChoice || !dealt) && variant, dealt].filter(Boolean) });
});
const title = computed(() => scene.value?.title ?? t("app-name"));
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
const scoreName = computed(() => {
  if (banked.value) return t("figure-bank");
  return scene.value?.playedFor ? t("figure-streak") : t("figure-score");
});
const showsOutlook = computed(() => settings.value.alwaysOutlook && scene.value?.hasSolver);
const showsBest = computed(() => !scene.value?.hasOpponents);

const best = computed(() => {
  const { hideClock, hideScore } = settings.value;
  const { forStakes, forScore, playedFor } = standing.value ?? {};
  const { score = null, time = null, moves = null } = standing.value ?? {};
  if (playedFor) return score === null || hideScore ? "–" : scoreText(score, false);
  if ((forStakes || forScore) && score !== null && !hideScore) return scoreText(score, !forScore);
  if (time === null || moves === null) return "–";
  return hideClock ? t("amount-moves", { count: moves }) : clockText(time / 1000);
});

const deal = computed(() => (scene.value?.day ? null : scene.value?.deal));
const par = computed(() => {
  const { par: count, forScore } = scene.value ?? {};
  // Golf has a par of its own, in strokes.
  return count && forScore ? t("amount-moves", { count }) : count;
});
const goal = computed(() => scene.value?.goalInBrief);
const showsStreak = computed(() => !scene.value?.playedFor && !par.value);
const streak = computed(() => standing.value?.streak ?? 0);

function toggleSounds(): void {
  choose({ sounds: !settings.peek().sounds });
  sound("move");
}

const canWin = computed(() => {
  const verdict = scene.value?.view.status === "won" ? "winnable" : outlook.value?.verdict;
  return verdict ? t("header-can-win", { verdict }) : "…";
});

function Figure({
  id,
  name,
  children,
}: {
  id?: string;
  name: string;
  children: ComponentChildren;
}) {
  return (
    <div data-figure={id}>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** On an upright phone, a longer heading needs the room that the word "Today" takes. */
const isCrowded = computed(() => title.value.length + variant.value.length > 26);

function TodayButton() {
  const won = isTodayWon.value;
  return (
    <button
      type="button"
      class={isCrowded.value ? "today-button brief" : "today-button"}
      data-won={won ?? undefined}
      aria-haspopup="dialog"
      aria-label={t("header-today", { won })}
      onClick={() => whenReady(() => openScreen("today"))}
    >
      <Icon name={won ? "done" : "daily"} />
      <span>{t("button-today")}</span>
    </button>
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
      <TodayButton />
      <dl>
        {deal.value && (
          <Figure id="deal" name={t("figure-deal")}>
            {deal}
          </Figure>
        )}
        {showsScore.value && (
          <Figure id="score" name={scoreName.value}>
            {score}
          </Figure>
        )}
        <Figure name={t("figure-moves")}>{moves}</Figure>
        {!settings.value.hideClock && <Figure name={t("figure-time")}>{time}</Figure>}
        {showsStreak.value && (
          <Figure id="streak" name={t("figure-streak")}>
            {streak}
          </Figure>
        )}
        {goal.value && <Figure name={t("figure-goal")}>{goal}</Figure>}
        {showsOutlook.value ? (
          <Figure name={t("figure-can-win")}>{canWin}</Figure>
        ) : (
          showsBest.value && (
            <Figure id="best" name={par.value ? t("figure-par") : t("figure-best")}>
              {par.value ?? best}
            </Figure>
          )
        )}
        {later.value && <later.value.Chance />}
        {later.value && <later.value.Race />}
      </dl>
      <button
        type="button"
        class="round"
        aria-label={t("button-sound")}
        aria-pressed={sounds}
        onClick={toggleSounds}
      >
        <Icon name={sounds ? "sound" : "silence"} />
      </button>
    </header>
  );
}
