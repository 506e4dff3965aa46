import { think } from "../engine/engine.ts";
import type { RecentGame } from "../engine/types.ts";
import { takeUp } from "../play/dealing.ts";
import { newestSaves } from "../storage/saves.ts";
import { clockText, counted, helpText } from "./format.ts";
import { currentScene, useAnswer } from "./parts.tsx";
import { closeScreens, openScreen } from "./route.ts";

const SAVES_READ = 100;
const GAMES_LISTED = 30;

async function recentGames(): Promise<RecentGame[]> {
  const saves = (await newestSaves(SAVES_READ)).map((entry) => entry.save);
  return (await think<RecentGame[]>("study.recent", saves)).slice(0, GAMES_LISTED);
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
  const games = useAnswer(recentGames);
  if (games instanceof Error) return <p class="problem">{games.message}.</p>;
  if (!games?.length) return null;
  return (
    <>
      <h3>Recent games</h3>
      <ul class="recent">
        {games.map((game) => (
          <Line key={game.id} game={game} />
        ))}
      </ul>
    </>
  );
}
