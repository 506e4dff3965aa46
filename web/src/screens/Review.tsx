// A game to step through: its chance, its accuracy, and the moments that mattered.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { ask } from "../engine/engine.ts";
import type { Judged, Review as Reviewed, Stretch } from "../engine/types.ts";
import { loadGame } from "../games/registry.ts";
import { reviewOf } from "../play/reviews.ts";
import type { Entry } from "../storage/entries.ts";
import { findSave } from "../storage/saves.ts";
import { t } from "../words/format.ts";
import { ChanceGraph } from "./ChanceGraph.tsx";
import { Figures } from "./Figures.tsx";
import { Icon } from "./Icon.tsx";
import { MomentText, Ways } from "./Moment.tsx";
import { Loading, useAnswer } from "./parts.tsx";
import { type Line, Timeline } from "./Timeline.tsx";

function HandChoice({ hand, choose }: { hand: Stretch; choose(number: number): void }) {
  const { number, hands } = hand;
  const turn = (by: number, label: string) => (
    <button
      type="button"
      class="round"
      aria-label={label}
      aria-disabled={number + by < 0 || number + by >= hands}
      onClick={() => choose(Math.max(0, Math.min(number + by, hands - 1)))}
    >
      <Icon name={by < 0 ? "back" : "next"} />
    </button>
  );
  return (
    <div class="hand-choice">
      {turn(-1, t("review-hand-earlier"))}
      <b>{t("review-hand", { number: number + 1, hands })}</b>
      {turn(1, t("review-hand-later"))}
    </div>
  );
}

function Summary({ findings, open }: { findings: Judged; open(place: number): void }) {
  const { outcome, noted, choice, luck, moments, wasChosen, known } = findings;
  const about = known ? t("review-about") : t("review-about-hand");
  const points = (change: number) => {
    const share = t("review-points", { size: Math.abs(change), up: change > 0 });
    // A hand has points of its own, which these mustn't be taken for.
    return known ? share : t("stats-percent", { share });
  };
  const figures = [[t("review-choices"), points(choice)]];
  if (luck !== null) figures.push([t("review-luck"), points(luck)]);
  if (noted.accuracy !== null)
    figures.unshift([t("review-accuracy"), t("stats-percent", { share: noted.accuracy })]);
  return (
    <>
      <p class="outcome-line">{outcome}</p>
      <div class={noted.accuracy === null ? "split" : "split graded"}>
        <Figures figures={figures} />
      </div>
      {moments.map(({ kind, title }, place) => (
        <button key={place} type="button" class="row" onClick={() => open(place)}>
          <i class={`mark ${kind}`} /> {title}
          <Icon name="next" />
        </button>
      ))}
      <p class="quiet small">
        {t("sentences", { all: [about, wasChosen ? t("chance-of-a-fair-deal") : ""] })}
      </p>
    </>
  );
}

function standingIn(review: Reviewed | undefined, count: number, last: number): string {
  if (review?.hand) {
    const { number, first } = review.hand;
    const chance = review.chances[count - first] ?? null;
    return t("review-hand-standing", { number: number + 1, chance });
  }
  const { winnable = -1, lost = Infinity, rescued = Infinity } = review?.findings?.known ?? {};
  const isLost = count >= lost && count < rescued;
  const verdict = count <= winnable ? "winnable" : isLost ? "unwinnable" : "unknown";
  const chance = review?.chances[count] ?? null;
  // A certainty says no more than the verdict does.
  const shown = verdict !== "unknown" && (chance === 0 || chance === 100) ? null : chance;
  return t("timeline-standing", { count, last, verdict, chance: shown });
}

function Stored({ id, game, save, last }: Entry & { last: number }) {
  const [number, chooseHand] = useState<number | null>(null);
  const soFar = useMemo(() => reviewOf(save, number).soFar, [number]).value;
  const review = soFar instanceof Error ? undefined : soFar;
  const findings = review?.findings;
  // The last hand stays on show until the next has been found.
  const hand = useRef<Stretch>(undefined);
  hand.current = review?.hand ?? hand.current;
  const [[place, side], show] = useState<[number, number]>([-1, 0]);
  const moment = findings?.moments[place];
  const way = moment?.ways[side];
  const hasBranched = useRef(false);
  const line = useMemo((): Line => {
    const uncovered = Boolean(hand.current);
    if (hasBranched.current) ask("replay.load", save);
    hasBranched.current = Boolean(way);
    if (!moment || !way)
      return { first: 0, last, ...hand.current, uncovered, opensAt: findings?.moments[0]?.at };
    const [first, shared] = [moment.before.length, Math.min(moment.at, moment.before.length)];
    const end = ask("replay.branch", shared, [...moment.before.slice(shared), ...way.moves]);
    return { first, last: end, opensAt: first, playsTo: first + way.shows, uncovered };
  }, [way, findings?.moments[0]?.at, hand.current?.first]);
  const open = (wanted: number) => show([wanted, 0]);

  // The button that was pressed has gone, and the focus mustn't go with it.
  const opened = useRef(place);
  useLayoutEffect(() => {
    if (opened.current !== place) document.querySelector<HTMLElement>(".findings")?.focus();
    opened.current = place;
  }, [place]);

  if (moment && way) {
    const hasNext = place + 1 < (findings?.moments.length ?? 0);
    return (
      <Timeline
        line={line}
        standing={(count) => (count > line.first ? "" : way.say)}
        track={(slider) =>
          moment.ways[1] ? (
            <Ways moment={moment} way={side} choose={(each) => show([place, each])} />
          ) : (
            slider
          )
        }
      >
        <MomentText
          {...{ moment, game, id }}
          text={way.text}
          back={() => open(-1)}
          next={hasNext ? () => open(place + 1) : undefined}
        />
      </Timeline>
    );
  }
  return (
    <Timeline
      line={line}
      standing={(count) => standingIn(review, count, line.last)}
      track={(slider, count) => (
        <ChanceGraph review={review} first={line.first} last={line.last} count={count}>
          {slider}
        </ChanceGraph>
      )}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="findings" aria-label={t("timeline-findings")} aria-live="polite" tabIndex={0}>
        {hand.current && hand.current.hands > 1 && (
          <HandChoice hand={hand.current} choose={chooseHand} />
        )}
        {soFar instanceof Error ? (
          <Loading fault={soFar} />
        ) : findings ? (
          <Summary findings={findings} open={open} />
        ) : (
          <progress aria-label={t("timeline-reviewing")} value={review?.progress ?? 0} />
        )}
      </section>
    </Timeline>
  );
}

function useReplay(id: string) {
  return useAnswer(async () => {
    const stored = await findSave(id);
    if (!stored) throw new Error(t("timeline-gone"));
    await loadGame(stored.game);
    // A damaged save is refused here, where the refusal can be shown.
    return { ...stored, line: { first: 0, last: ask("replay.load", stored.save) } };
  });
}

/** For a game that has no solver to review it. */
export function Replay({ subject = "" }: { subject?: string }) {
  const entry = useReplay(subject);
  if (!entry || entry instanceof Error) return <Loading fault={entry} />;
  return <Timeline line={entry.line} />;
}

export function Review({ subject = "" }: { subject?: string }) {
  const entry = useReplay(subject);
  if (!entry || entry instanceof Error) return <Loading fault={entry} />;
  return <Stored {...entry} last={entry.line.last} />;
}
