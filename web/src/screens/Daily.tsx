import { useState } from "preact/hooks";
import { think } from "../engine/engine.ts";
import type { Month } from "../engine/types.ts";
import { playDay } from "../play/dealing.ts";
import { statistics } from "../storage/statistics.ts";
import { Figures } from "./Figures.tsx";
import { dayText, grouped, today } from "./format.ts";
import { Icon } from "./Icon.tsx";
import { Awaiting, currentScene, useAnswer } from "./parts.tsx";
import { closeScreens } from "./route.ts";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

function play(day: string): void {
  closeScreens();
  void playDay(day);
}

export function Daily() {
  const { view, title, day: onTable, result } = currentScene();
  const [back, setBack] = useState(0);
  const month = useAnswer(async () => {
    const won = (await statistics()).daysWon[view.game] ?? [];
    return think<Month>("calendar.month", won, today(), back);
  }, back);
  if (!month || month instanceof Error) return <Awaiting fault={month} />;
  const turn = (icon: "back" | "next", label: string, months: number, idle: boolean) => (
    <button
      type="button"
      class="round"
      aria-label={label}
      aria-disabled={idle}
      onClick={() => idle || setBack(back + months)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="halves">
      <div>
        <Figures
          grid
          figures={[
            ["Streak", grouped(month.streak)],
            ["Longest streak", grouped(month.longestStreak)],
            ["Days won", grouped(month.won)],
          ]}
        />
        <button type="button" class="button main wide" onClick={() => play(today())}>
          {onTable === today() && !result?.won ? "Carry on with today's deal" : "Play today's deal"}
        </button>
        <p class="quiet small">
          One deal of {title} a day, the same for everyone, and always winnable. Past days count
          towards your streak too.
        </p>
      </div>
      <div>
        <div class="month">
          {turn("back", "Earlier month", 1, month.earliest)}
          <h3 aria-live="polite">
            {dayText(month.days[0]?.day ?? "", { month: "long", year: "numeric" })}
          </h3>
          {turn("next", "Later month", -1, back === 0)}
        </div>
        <div class="calendar">
          {WEEKDAYS.map((name) => (
            <small key={name} class="quiet" aria-hidden="true">
              {name}
            </small>
          ))}
          {month.days.map(({ day, won, open }, place) => (
            <button
              key={day}
              type="button"
              class={won ? "day-won" : ""}
              style={{ gridColumnStart: place ? "auto" : month.firstWeekday + 1 }}
              disabled={!open}
              aria-current={day === today() && "date"}
              aria-label={dayText(day, { day: "numeric", month: "long" }) + (won ? ", won" : "")}
              onClick={() => play(day)}
            >
              {place + 1}
            </button>
          ))}
        </div>
      </div>
    </div>
  );
}
