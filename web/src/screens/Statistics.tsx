import { useState } from "preact/hooks";
import type { Standing } from "../engine/types.ts";
import { silent } from "../storage/database.ts";
import { countUnordered, statistics } from "../storage/statistics.ts";
import { Figures } from "./Figures.tsx";
import { clockText, counted, grouped, scoreText } from "./format.ts";
import { Habits } from "./Habits.tsx";
import { Awaiting, currentScene, useAnswer } from "./parts.tsx";
import { Recent } from "./Recent.tsx";

const percent = (part: number, whole: number) => Math.round((100 * part) / whole);

const nameOfScore = ({ playedFor }: Standing) => playedFor?.toLowerCase() ?? "score";

function figuresOf(table: Standing): [string, string][] {
  const { played, won, own, time, moves, score, forStakes } = table;
  if (table.playedFor) {
    return [
      [`Best ${nameOfScore(table)}`, score === null ? "–" : scoreText(score, false)],
      [`Average ${nameOfScore(table)}`, own ? (table.totalScore / own).toFixed(1) : "–"],
      ["Played", grouped(played)],
    ];
  }
  const figures: [string, string][] = [
    ["Played", grouped(played)],
    ["Won", grouped(won)],
    ["Win rate", own ? `${percent(table.ownWon, own)}%` : "–"],
    ["Win streak", grouped(table.streak)],
    ["Longest win streak", grouped(table.longestStreak)],
    ["Unaided wins", grouped(table.unaided)],
  ];
  if (table.rescued) figures.push([`Won with a ${table.rescue}`, grouped(table.rescued)]);
  // How long a match lasts is up to the cards and the opponents.
  if (table.hasOpponents) return figures;
  figures.push(
    ["Best time", time === null ? "–" : clockText(time / 1000)],
    ["Fewest moves", moves === null ? "–" : grouped(moves)],
  );
  if (score !== null) figures.push(["Best score", scoreText(score, forStakes)]);
  return forStakes ? [...figures, ["Bank", scoreText(table.totalScore, true)]] : figures;
}

function barsOf(table: Standing): { what: string; bars: number[]; top: number; unit: string } {
  if (!table.playedFor) {
    const bars = table.chart.map(({ games, won }) => percent(won, games));
    return { what: "Win rate", bars, top: 100, unit: "%" };
  }
  const bars = table.chart.map(({ games, score }) => Math.round((10 * score) / games) / 10);
  const top = 2 * Math.ceil(Math.max(1, ...bars) / 2);
  return { what: `Average ${nameOfScore(table)}`, bars, top, unit: "" };
}

function Chart({ table }: { table: Standing }) {
  const { chart, trend, own } = table;
  const { what, bars, top, unit } = barsOf(table);
  const spoken = bars.map((bar) => bar + unit).join(", ");
  const size = counted(chart[0]?.games ?? 0, "game");
  return (
    <figure class="chart">
      <div role="img" aria-label={`${what} for each ${size}, oldest first: ${spoken}`}>
        <span class="axis">
          {[top, top / 2, 0].map((mark) => (
            <span key={mark}>{mark + unit}</span>
          ))}
        </span>
        {bars.map((bar, place) => (
          <i key={place} style={{ height: `${percent(bar, top)}%` }} title={bar + unit} />
        ))}
      </div>
      <figcaption>
        <span class="quiet small" hidden={!own}>
          {what} over {counted(own, "game")}, oldest first. A bar is {size}.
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
          {!table.playedFor && <p class="quiet small">An unaided win used no undo and no hint.</p>}
          {table.own < table.played && (
            <p class="quiet small">Games begun with a link's moves count to no rate or record.</p>
          )}
          <Chart table={table} />
        </>
      ) : (
        <p class="quiet">
          Nothing yet with these rules. A game counts when you finish it, or give it up for a new
          one.
        </p>
      )}
    </>
  );
}

export function Statistics() {
  const answer = useAnswer(() => Promise.all([statistics(), countUnordered()]), silent.value);
  if (!answer || answer instanceof Error) return <Awaiting fault={answer} />;
  const [{ tables, unreadable }, unordered] = answer;
  return (
    <>
      {silent.value && (
        <p class="problem">This browser's storage isn't answering, so older games are left out.</p>
      )}
      <Standings tables={tables} />
      {unreadable + unordered > 0 && (
        <p class="problem">
          Left out, as damaged or from a newer release: {counted(unreadable + unordered, "result")}.
          A backup will hold every one.
        </p>
      )}
      {currentScene().hasSolver && (
        <Habits game={currentScene().view.game} title={currentScene().title} />
      )}
      <Recent />
    </>
  );
}
