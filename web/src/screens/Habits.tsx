// Which mistakes have cost the player games, lately and before.
import { useEffect, useState } from "preact/hooks";
import { think } from "../engine/engine.ts";
import type { HabitReport } from "../engine/types.ts";
import { reviewLosses } from "../storage/reviews.ts";
import { counted } from "./format.ts";
import { Awaiting } from "./parts.tsx";

function useHabits(game: string): (HabitReport & { left: number }) | Error | undefined {
  const [report, setReport] = useState<(HabitReport & { left: number }) | Error>();
  useEffect(() => {
    let open = true;
    (async () => {
      for await (const [reviews, left] of reviewLosses(game)) {
        if (!open) return;
        setReport({ ...(await think<HabitReport>("coach.habits", game, reviews)), left });
      }
    })().catch(setReport);
    return () => {
      open = false;
    };
  }, []);
  return report;
}

export function Habits({ game, title }: { game: string; title: string }) {
  const report = useHabits(game);
  if (report instanceof Error) return <Awaiting fault={report} />;
  const [earlier = 0, later = 0] = report?.games ?? [];
  if (!report || later + report.left === 0) return null;
  const { habits, mistakes, unlucky, left } = report;
  return (
    <>
      <h3>Why you lost at {title}</h3>
      <p>
        In {counted(earlier + later, "lost game")}, the coach found {counted(mistakes, "mistake")}{" "}
        and {counted(unlucky, "unlucky move")}.{" "}
        {left > 0 && <span class="quiet">Reviewing {left} more…</span>}
      </p>
      {habits.length > 0 && (
        <table class="habits">
          <thead>
            <tr>
              <th>Habit</th>
              {earlier > 0 && <th>Older half</th>}
              <th>{earlier > 0 ? "Newer half" : "Games"}</th>
            </tr>
          </thead>
          <tbody>
            {habits.map((habit) => (
              <tr key={habit.title}>
                <th scope="row">
                  {habit.title} <small class="quiet">{habit.tip}</small>
                </th>
                {earlier > 0 && <td>{habit.earlier}</td>}
                <td>{habit.later}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
