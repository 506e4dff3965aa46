import { useState } from "preact/hooks";
import type { Standing } from "../engine/types.ts";
import { countUnordered, statistics } from "../storage/statistics.ts";
import { Figures } from "./Figures.tsx";
import { clockText, counted, grouped, scoreText } from "./format.ts";
import { Habits } from "./Habits.tsx";
import { Awaiting, currentScene, useAnswer } from "./parts.tsx";
import { Recent } from "./Recent.tsx";

const percent = (part: number, whole: number) => Math.round((100 * part) / whole);

function figuresOf(table: Standing): [string, string][] {
  const { played, won, time, moves, score, forStakes } = table;
  const figures: [string, string][] = [
    ["Played", grouped(played)],
    ["Won", grouped(won)],
    ["Win rate", `${percent(won, played)}%`],
    ["Streak", grouped(table.streak)],
    ["Longest streak", grouped(table.longestStreak)],
    ["Unaided wins", grouped(table.unaided)],
    ["Best time", time === null ? "–" : clockText(time / 1000)],
    ["Fewest moves", moves === null ? "–" : grouped(moves)],
    ["Best score", score === null ? "–" : scoreText(score, forStakes)],
  ];
  return forStakes ? [...figures, ["Bank", scoreText(table.totalScore, true)]] : figures;
}

function Chart({ table: { chart, trend, played } }: { table: Standing }) {
  const rates = chart.map(({ games, won }) => percent(won, games));
  const size = counted(chart[0]?.games ?? 0, "game");
  return (
    <figure class="chart">
      <div role="img" aria-label={`Win rate for each ${size}, oldest first: ${rates.join("%, ")}%`}>
        <span class="axis">
          <span>100%</span>
          <span>50%</span>
          <span>0%</span>
        </span>
        {rates.map((rate, bar) => (
          <i key={bar} style={{ height: `${rate}%` }} title={`${rate}%`} />
        ))}
      </div>
      <figcaption>
        <span class="quiet small">
          Win rate over {counted(played, "game")}, oldest first. A bar is {size}.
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
  return (
    <>
      <select
        aria-label="Rules"
        value={key}
        onChange={(event) => setKey(event.currentTarget.value)}
      >
        {[current, ...tables.filter((each) => keyOf(each) !== keyOf(current))].map((each) => (
          <option key={keyOf(each)} value={keyOf(each)}>
            {each.title}: {each.variant}
          </option>
        ))}
      </select>
      {table ? (
        <>
          <Figures grid figures={figuresOf(table)} />
          <p class="quiet small">An unaided win used no undo and no hint.</p>
          <Chart table={table} />
        </>
      ) : (
        <p class="quiet">
          Nothing yet with these rules. A game counts when you win it, or leave it for another.
        </p>
      )}
    </>
  );
}

export function Statistics() {
  const answer = useAnswer(() => Promise.all([statistics(), countUnordered()]));
  if (!answer || answer instanceof Error) return <Awaiting fault={answer} />;
  const [{ tables, unreadable }, unordered] = answer;
  return (
    <>
      <Standings tables={tables} />
      {unreadable + unordered > 0 && (
        <p class="problem">
          Left out, as damaged or from a newer release: {counted(unreadable + unordered, "result")}.
          A backup will hold every one.
        </p>
      )}
      <Habits game={currentScene().view.game} title={currentScene().title} />
      <Recent />
    </>
  );
}
