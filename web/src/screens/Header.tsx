import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { standing } from "../play/background.ts";
import { seconds } from "../play/clock.ts";
import { scene } from "../play/table.ts";
import { settings } from "../storage/settings.ts";
import { clockText, counted, scoreText } from "./format.ts";
import { Icon } from "./Icon.tsx";
import { openScreen } from "./route.ts";

// Each figure is a signal of its own, so that a move or a tick rewrites one text and no more.
const time = computed(() => clockText(seconds.value));
const moves = computed(() => scene.value?.moves ?? 0);
const variant = computed(() => scene.value?.variant ?? "");
const title = computed(() => scene.value?.title ?? "Solitaire");
const banked = computed(() => settings.value.bank && scene.value?.forStakes);

const score = computed(() => {
  const now = scene.value;
  const points = now?.view.counters.score;
  if (!now || typeof points !== "number") return "";
  // A game with a result is in the total already.
  const bank = (standing.value?.totalScore ?? 0) + (now.result ? 0 : points);
  return scoreText(banked.value ? bank : points, now.forStakes);
});
const showsScore = computed(() => score.value !== "" && !settings.value.hideScore);

const best = computed(() => {
  const { hideClock, hideScore } = settings.value;
  const { forStakes, score = null, time = null, moves = null } = standing.value ?? {};
  if (forStakes && score !== null && !hideScore) return scoreText(score, true);
  if (time === null || moves === null) return "–";
  return hideClock ? counted(moves, "move") : clockText(time / 1000);
});

function Figure({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

export function Header() {
  return (
    <header>
      <h1>
        <button type="button" aria-haspopup="dialog" onClick={() => openScreen("deal")}>
          <b>{title}</b>{" "}
          <span>
            <span>{variant}</span>
            <Icon name="more" />
          </span>
        </button>
      </h1>
      <dl>
        {showsScore.value && <Figure name={banked.value ? "Bank" : "Score"}>{score}</Figure>}
        <Figure name="Moves">{moves}</Figure>
        {!settings.value.hideClock && <Figure name="Time">{time}</Figure>}
        <Figure name="Best">{best}</Figure>
      </dl>
    </header>
  );
}
