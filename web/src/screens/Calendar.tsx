// A month of daily deals, with their stars.
import { useState } from "preact/hooks";
import { think } from "../engine/engine.ts";
import type { Day, Month } from "../engine/types.ts";
import { day as today } from "../play/day.ts";
import { statistics } from "../storage/statistics.ts";
import { dateText } from "../words/figures.ts";
import { region, t, textOf } from "../words/format.ts";
import { Icon } from "./Icon.tsx";
import { currentScene, useAnswer } from "./parts.tsx";

type WeekInfo = { firstDay: number } | undefined;
// Some browsers have it as a property, and Firefox not at all.
const here: { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(region()) as object;
/** From 0 for Monday. */
const FIRST_DAY = ((here.getWeekInfo?.() ?? here.weekInfo)?.firstDay ?? 1) - 1;
/** Any week. The first of January was a Monday. */
const WEEK = [0, 1, 2, 3, 4, 5, 6].map((day) => `2024-01-0${((FIRST_DAY + day) % 7) + 1}`);

/** One game's daily deals, or with null each day's set. */
export function useMonth(game: string | null) {
  const [back, setBack] = useState(0);
  const answer = useAnswer(async () => {
    const { dailies } = await statistics(currentScene().view.game);
    return { dailies, month: await think("calendar.month", dailies, game, today.peek(), back) };
  }, `${back} ${today.value}`);
  return { answer, back, setBack };
}

function nameOf({ day, won, late, stars }: Day): string {
  const date = dateText(day, { day: "numeric", month: "long" });
  return won || stars ? t("calendar-day", { day: date, won, late, stars }) : date;
}

interface CalendarProps {
  month: Month;
  back: number;
  setBack(months: number): void;
  chosen?: string;
  choose(day: Day): void;
}

export function Calendar({ month, back, setBack, chosen, choose }: CalendarProps) {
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
    <div>
      <div class="month">
        {turn("back", t("calendar-earlier"), 1, month.earliest)}
        <h3 aria-live="polite">
          {dateText(month.days[0]?.day ?? "", { month: "long", year: "numeric" })}
        </h3>
        {turn("next", t("calendar-later"), -1, back === 0)}
      </div>
      <div class="calendar">
        {WEEK.map((day) => (
          <small key={day} class="quiet" aria-hidden="true">
            {dateText(day, { weekday: t("app-direction") === "rtl" ? "narrow" : "short" })}
          </small>
        ))}
        {month.days.map((each, place) => (
          <button
            key={each.day}
            type="button"
            class={each.late ? "day-made-up" : each.won ? "day-won" : ""}
            style={{
              gridColumnStart: place ? "auto" : ((month.firstWeekday + 7 - FIRST_DAY) % 7) + 1,
            }}
            disabled={!each.open}
            aria-current={each.day === today.value && "date"}
            aria-pressed={chosen ? each.day === chosen : undefined}
            aria-label={nameOf(each)}
            onClick={() => choose(each)}
          >
            {textOf(place + 1)}
            {each.stars > 0 && <small>{t("calendar-stars", { stars: each.stars })}</small>}
          </button>
        ))}
        <p class="key quiet" aria-hidden="true">
          <small>
            <i class="day-won" /> {t("calendar-on-the-day")}
          </small>
          <small>
            <i class="day-made-up" /> {t("calendar-made-up")}
          </small>
        </p>
      </div>
    </div>
  );
}
