// Accuracy over time, and the habits that have cost the player most.
import { useEffect, useState } from "preact/hooks";
import { think } from "../engine/engine.ts";
import type { Improvement } from "../engine/types.ts";
import { grade } from "../play/reviews.ts";
import { resultsOf } from "../storage/findings.ts";
import { t } from "../words/format.ts";
import { Bars } from "./Bars.tsx";
import { Icon } from "./Icon.tsx";
import { Loading } from "./parts.tsx";
import { openScreen } from "./route.ts";

/** So many of the latest games are reviewed here, if they weren't as they ended. */
const CAUGHT_UP = 50;
const MOST_GAMES = 2000;
const MOST_HABITS = 3;

type Report = Improvement & { left: number };

function useProgress(game: string): Report | Error | undefined {
  const [report, setReport] = useState<Report | Error>();
  useEffect(() => {
    let open = true;
    const tried = new Set<string>();
    (async () => {
      while (open) {
        const results = await resultsOf(game);
        const noted = results.flatMap(({ findings }) => findings ?? []).slice(-MOST_GAMES);
        const waiting = results
          .slice(-CAUGHT_UP)
          .filter(({ id, findings }) => !findings && !tried.has(id));
        setReport({ ...(await think("progress.report", game, noted)), left: waiting.length });
        if (waiting.length === 0) return;
        for (const { id } of waiting.reverse()) {
          tried.add(id);
          if (!open || (await grade(id))) break;
        }
      }
    })().catch(setReport);
    return () => {
      open = false;
    };
  }, []);
  return report;
}

const percentText = (share: number) => t("stats-percent", { share });

export function Progress({ game, title }: { game: string; title: string }) {
  const report = useProgress(game);
  if (report instanceof Error) return <Loading fault={report} />;
  if (!report || report.games + report.left === 0) return null;
  const { bars, size, lately, before, span, habits, games, left } = report;
  const figure = t("review-accuracy");
  return (
    <>
      <h3>{t("progress-heading", { title })}</h3>
      {lately !== null && (
        <figure class="chart">
          <Bars
            {...{ bars, top: 100, text: percentText }}
            label={t("stats-chart", { figure, size, bars: bars.map(percentText) })}
          />
          <figcaption>{t("progress-accuracy", { lately, before, span })}</figcaption>
        </figure>
      )}
      <ul class="habits">
        {habits.slice(0, MOST_HABITS).map((habit, place) => (
          <li key={habit.name}>
            <button
              type="button"
              class="row"
              onClick={() => openScreen("lessons", `${game} ${habit.name}`)}
            >
              <span>
                <b>{place ? habit.title : t("progress-costliest", { title: habit.title })}</b>
                <small class="quiet">
                  {t("progress-habit", { count: habit.games, games, tip: place ? "" : habit.tip })}
                </small>
              </span>
              <u>{t("progress-lesson")}</u>
              <Icon name="next" />
            </button>
          </li>
        ))}
      </ul>
      {left > 0 && <p class="quiet small">{t("progress-reviewing", { count: left })}</p>}
    </>
  );
}
