import { useState } from "preact/hooks";
import { think } from "../engine/engine.ts";
import type { RecentGame } from "../engine/types.ts";
import { takeUp } from "../play/dealing.ts";
import { batches } from "../storage/entries.ts";
import { resultIn } from "../storage/log.ts";
import { allSaves } from "../storage/saves.ts";
import { clockText, counted, helpText } from "./format.ts";
import { currentScene, useAnswer } from "./parts.tsx";
import { closeScreens, openScreen } from "./route.ts";

const PAGE = 30;

/** All that are still under way, and then more than `most` of the rest if there are so many. */
async function recentGames(most: number): Promise<RecentGame[][]> {
  const saves = (await allSaves()).map(({ save }) => save);
  const ended = new Set(saves.filter(resultIn));
  const linesOf = async (texts: string[], enough: number) => {
    const lines: RecentGame[] = [];
    for (const batch of batches(texts, PAGE + 1)) {
      if (lines.length <= enough) lines.push(...(await think<RecentGame[]>("study.recent", batch)));
    }
    return lines;
  };
  return [
    await linesOf(
      saves.filter((save) => !ended.has(save)),
      Infinity,
    ),
    await linesOf([...ended], most),
  ];
}

const dateText = (at: number) =>
  new Date(at).toLocaleDateString(undefined, { day: "numeric", month: "short" });

function Line({ game }: { game: RecentGame }) {
  const { id, result, title, variant, deal } = game;
  const outcome = result ? (result.won ? "Won" : game.lost ? "Lost" : "Not won") : "In progress";
  const facts = result?.won ? result : game;
  const which = `${title}: ${variant}${deal ? `, deal ${deal}` : ""}`;
  const look = game.hasSolver ? "Review" : "Replay";
  const resume = () => {
    closeScreens();
    void takeUp(id);
  };
  return (
    <li>
      <div>
        <b>{outcome}</b> · {clockText(facts.ms / 1000)} · {counted(facts.moves, "move")}
        <small class="quiet">
          {result && `${dateText(result.at)} · `}
          {which}
          <br />
          {helpText(facts)}
        </small>
      </div>
      {!result?.won && !game.lost && id !== currentScene().id && (
        <button type="button" class="button" aria-label={`Resume ${which}`} onClick={resume}>
          Resume
        </button>
      )}
      <button
        type="button"
        class="button"
        aria-label={`${look} ${which}`}
        onClick={() => openScreen(game.hasSolver ? "review" : "replay", id)}
      >
        {look}
      </button>
    </li>
  );
}

export function Recent() {
  const [most, setMost] = useState(PAGE);
  const answer = useAnswer(() => recentGames(most), most);
  if (answer instanceof Error) return <p class="problem">{answer.message}.</p>;
  const [underWay = [], ended = []] = answer ?? [];
  if (underWay.length + ended.length === 0) return null;
  return (
    <>
      <h3>Recent games</h3>
      <ul class="recent">
        {[...underWay, ...ended.slice(0, most)].map((game) => (
          <Line key={game.id} game={game} />
        ))}
      </ul>
      {ended.length > most && (
        <button type="button" class="button wide" onClick={() => setMost(2 * most)}>
          Show older games
        </button>
      )}
    </>
  );
}
