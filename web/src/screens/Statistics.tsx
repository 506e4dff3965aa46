import { useState } from "preact/hooks";
import type { Standing } from "../engine/types.ts";
import { silent } from "../storage/database.ts";
import { countUnordered, statistics } from "../storage/statistics.ts";
import { clockText, scoreText } from "../words/figures.ts";
import { locale, t, textOf } from "../words/format.ts";
import { Achievements } from "./Achievements.tsx";
import { Bars } from "./Bars.tsx";
import { Figures } from "./Figures.tsx";
import { Levels } from "./Levels.tsx";
import { Progress } from "./Progress.tsx";
import { currentScene, Loading, useAnswer } from "./parts.tsx";
import { Recent } from "./Recent.tsx";

const percent = (part: number, whole: number) => Math.round((100 * part) / whole);

const percentText = (share: number) => t("stats-percent", { share });

function figuresOf(table: Standing): [string, string][] {
  const { played, won, own, time, moves, score, forStakes } = table;
  const average = own ? t("stats-average", { mean: table.totalScore / own }) : "–";
  if (table.playedFor) {
    return [
      [t("stats-best-streak"), score === null ? "–" : scoreText(score, false)],
      [t("stats-average-streak"), average],
      [t("stats-played"), textOf(played)],
    ];
  }
  const figures: [string, string][] = [
    [t("stats-played"), textOf(played)],
    [t("stats-won"), textOf(won)],
    [t("stats-win-rate"), own ? percentText(percent(table.ownWon, own)) : "–"],
    [t("stats-win-streak"), textOf(table.streak)],
    [t("stats-longest-streak"), textOf(table.longestStreak)],
    [t("stats-helped"), textOf(table.ownWon - table.clean)],
    [t("stats-clean"), textOf(table.clean)],
    [t("stats-clean-streak"), textOf(table.cleanStreak)],
    [t("stats-longest-clean-streak"), textOf(table.longestCleanStreak)],
  ];
  if (table.rescued) figures.push([t("stats-shuffled"), textOf(table.rescued)]);
  // How long a match lasts is up to the cards and the opponents.
  if (table.hasOpponents) return figures;
  figures.push(
    [t("stats-best-time"), time === null ? "–" : clockText(time / 1000)],
    table.forScore
      ? [t("stats-average-score"), average]
      : [t("stats-fewest-moves"), moves === null ? "–" : textOf(moves)],
  );
  if (score !== null) figures.push([t("stats-best-score"), scoreText(score, forStakes)]);
  return forStakes ? [...figures, [t("figure-bank"), scoreText(table.totalScore, true)]] : figures;
}

function barsOf(table: Standing) {
  if (!table.playedFor) {
    const bars = table.chart.map(({ games, won }) => percent(won, games));
    return { figure: t("stats-win-rate"), bars, top: 100, text: percentText };
  }
  const bars = table.chart.map(({ games, score }) => Math.round((10 * score) / games) / 10);
  const top = 2 * Math.ceil(Math.max(1, ...bars) / 2);
  return { figure: t("stats-average-streak"), bars, top, text: textOf };
}

function Chart({ table }: { table: Standing }) {
  const { chart, trend, own } = table;
  const { figure, bars, top, text } = barsOf(table);
  const size = chart[0]?.games ?? 0;
  return (
    <figure class="chart">
      <Bars
        {...{ bars, top, text }}
        label={t("stats-chart", { figure, size, bars: bars.map(text) })}
      />
      <figcaption>
        <span class="quiet small" hidden={!own}>
          {t("stats-chart-caption", { figure, count: own, size })}
        </span>
        <p>{trend}</p>
      </figcaption>
    </figure>
  );
}

function Standings({ tables }: { tables: Standing[] }) {
  const { view, rulesKey, title, variant } = currentScene();
  const keyOf = (table: { game: string; rulesKey: string }) => `${table.game}?${table.rulesKey}`;
  const current = { game: view.game, rulesKey, title, variant };
  const [key, setKey] = useState(keyOf(current));
  const table = tables.find((each) => keyOf(each) === key);
  const nameOf = ({ title, variant }: typeof current) => t("stats-rules", { title, variant });
  const isOther = (each: Standing) => Number(each.game !== view.game);
  const others = tables
    .filter((each) => keyOf(each) !== keyOf(current))
    .sort((a, b) => isOther(a) - isOther(b) || nameOf(a).localeCompare(nameOf(b), locale()));
  return (
    <>
      <select
        aria-label={t("screen-rules")}
        value={key}
        onChange={(event) => setKey(event.currentTarget.value)}
      >
        {[current, ...others].map((each) => (
          <option key={keyOf(each)} value={keyOf(each)}>
            {nameOf(each)}
          </option>
        ))}
      </select>
      {table ? (
        <>
          <Figures grid figures={figuresOf(table)} />
          {!table.playedFor && <p class="quiet small">{t("stats-about-clean")}</p>}
          {table.own < table.played && <p class="quiet small">{t("stats-about-links")}</p>}
          {table.levels && <Levels table={table} />}
          <Chart table={table} />
        </>
      ) : (
        <p class="quiet">{t("stats-nothing")}</p>
      )}
    </>
  );
}

export function Statistics() {
  const answer = useAnswer(() => Promise.all([statistics(), countUnordered()]), silent.value);
  if (!answer || answer instanceof Error) return <Loading fault={answer} />;
  const [{ tables, unreadable, achievements }, unordered] = answer;
  return (
    <>
      {silent.value && <p class="problem">{t("stats-store-silent")}</p>}
      <Standings tables={tables} />
      {unreadable + unordered > 0 && (
        <p class="problem">{t("stats-left-out", { count: unreadable + unordered })}</p>
      )}
      {currentScene().hasSolver && (
        <Progress game={currentScene().view.game} title={currentScene().title} />
      )}
      <Achievements all={achievements} />
      <Recent />
    </>
  );
}
