import { useState } from "preact/hooks";
import { think } from "../engine/engine.ts";
import type { RecentGame } from "../engine/types.ts";
import { takeUp } from "../play/dealing.ts";
import { batches } from "../storage/entries.ts";
import { resultIn } from "../storage/log.ts";
import { allSaves } from "../storage/saves.ts";
import { aidText, clockText, dateText, scoreText } from "../words/figures.ts";
import { t } from "../words/format.ts";
import { Icon } from "./Icon.tsx";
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
      if (lines.length <= enough) lines.push(...(await think("saves.recent", batch)));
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

function Line({ game }: { game: RecentGame }) {
  const { id, result, title, variant, deal } = game;
  const outcome = result ? (result.won ? "won" : game.lost ? "lost" : "left") : "playing";
  const facts = result?.won ? result : game;
  const score = game.forScore ? result?.score : null;
  const scored =
    typeof score === "number" && t("recent-scored", { score: scoreText(score, false) });
  const rules = t("recent-rules", { variant, deal: deal && `${deal}` });
  const which = { game: t("stats-rules", { title, variant: rules }) };
  const canResume = !result?.won && !game.lost && id !== currentScene().id;
  const resume = () => {
    closeScreens();
    void takeUp(id);
  };
  return (
    <li>
      <div>
        <b>{title}</b> · {t("recent-outcome", { outcome })}
        <small class="quiet">
          {result && `${dateText(result.at, { day: "numeric", month: "short" })} · `}
          {clockText(facts.ms / 1000)} · {scored || t("amount-moves", { count: facts.moves })}
          <br />
          {rules}
          <br />
          {aidText(facts)}
        </small>
      </div>
      {canResume && (
        <button
          type="button"
          class="button"
          aria-label={t("recent-resume-game", which)}
          onClick={resume}
        >
          {t("recent-resume")}
        </button>
      )}
      {game.hasReview && (
        <button
          type="button"
          class="button"
          aria-label={t("recent-review-game", which)}
          onClick={() => openScreen("review", id)}
        >
          {t("button-review")}
        </button>
      )}
      {/* A review can be stepped through too, and a line has room for only two buttons. */}
      {(!game.hasReview || (result && !canResume)) && (
        <button
          type="button"
          class="button"
          aria-label={t("recent-replay-game", which)}
          onClick={() => openScreen("replay", id)}
        >
          {game.hasReview ? <Icon name="replay" /> : t("screen-replay")}
        </button>
      )}
    </li>
  );
}

export function Recent() {
  const [most, setMost] = useState(PAGE);
  const answer = useAnswer(() => recentGames(most), most);
  if (answer instanceof Error)
    return <p class="problem">{t("sentence", { words: answer.message })}</p>;
  const [underWay = [], ended = []] = answer ?? [];
  if (underWay.length + ended.length === 0) return null;
  return (
    <>
      <h3>{t("recent-heading")}</h3>
      <ul class="recent">
        {[...underWay, ...ended.slice(0, most)].map((game) => (
          <Line key={game.id} game={game} />
        ))}
      </ul>
      {ended.length > most && (
        <button type="button" class="button wide" onClick={() => setMost(2 * most)}>
          {t("recent-older")}
        </button>
      )}
    </>
  );
}
