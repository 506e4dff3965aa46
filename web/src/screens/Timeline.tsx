// Steps through the line that the engine's replay holds.
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ask } from "../engine/engine.ts";
import { lookOf } from "../games/registry.ts";
import { settings } from "../storage/settings.ts";
import { t } from "../words/format.ts";
import { Icon, type IconName } from "./Icon.tsx";
import { Picture } from "./Picture.tsx";

const MOVE_MS = 550;
/** A move that is pointed out is given time to be seen, and so is each that makes its point. */
const POINTED_MS = 1400;
const ALL_POINTS_MS = 6000;

export interface Line {
  first: number;
  last: number;
  /** The position to open at. The move after it is pointed out. */
  opensAt?: number;
  /** It plays by itself as far as this position. */
  playsTo?: number;
  /** Every seat's cards lie face up. */
  uncovered?: boolean;
}

interface TimelineProps {
  /** Another line starts afresh. */
  line: Line;
  /** What to say of a position. */
  standing?(count: number): string;
  /** Shown in place of the slider, which it is given. */
  track?(slider: ComponentChildren, count: number): ComponentChildren;
  children?: ComponentChildren;
}

export function Timeline({ line, standing, track, children }: TimelineProps) {
  const { first, last, opensAt, playsTo } = line;
  const start = { line, count: opensAt ?? first, until: playsTo ?? 0 };
  const [moved, setPlace] = useState(start);
  const { count, until } = moved.line === line ? moved : start;
  const running = count < until;
  const step = useMemo(() => ask("replay.step", count, line.uncovered ?? false), [count, line]);
  const view = useMemo(
    () => lookOf(step.view.game).sorted?.(step.view, settings.peek()) ?? step.view,
    [step],
  );
  const isPointed = count === opensAt || count + 1 === playsTo;

  useEffect(() => {
    const pace = until === playsTo ? Math.min(MOVE_MS, ALL_POINTS_MS / (until - first)) : MOVE_MS;
    const next = () => setPlace({ line, count: count + 1, until });
    const timer = running ? setTimeout(next, isPointed ? POINTED_MS : pace) : undefined;
    return () => clearTimeout(timer);
  }, [running, count, line]);

  const goTo = (wanted: number) =>
    setPlace({ line, count: Math.max(first, Math.min(wanted, last)), until: 0 });
  const toggle = () =>
    setPlace({ line, count: count === last ? first : count, until: running ? 0 : last });
  const controls: [IconName, string, () => void][] = [
    ["first", t("timeline-first"), () => goTo(first)],
    ["back", t("timeline-previous"), () => goTo(count - 1)],
    [running ? "pause" : "play", running ? t("timeline-pause") : t("timeline-play"), toggle],
    ["next", t("timeline-next"), () => goTo(count + 1)],
    ["last", t("timeline-last"), () => goTo(last)],
  ];
  const slider = (
    <input
      type="range"
      aria-label={t("timeline-move")}
      min={first}
      max={last}
      value={count}
      onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
    />
  );

  return (
    <>
      <Picture
        view={view}
        picks={isPointed ? step.next : []}
        label={t("timeline-table", { count })}
      />
      <div class={children ? "player with-findings" : "player"}>
        <p role="status">
          <b>{standing ? standing(count) : t("timeline-position", { count, last })}</b>{" "}
          {playsTo && count === first ? "" : step.said}
        </p>
        {track ? track(slider, count) : slider}
        <div class="controls">
          {controls.map(([icon, label, run], place) => (
            <button key={place} type="button" class="round" aria-label={label} onClick={run}>
              <Icon name={icon} />
            </button>
          ))}
        </div>
        {children}
      </div>
    </>
  );
}
