import { useEffect, useMemo, useState } from "preact/hooks";
import { ask } from "../engine/engine.ts";
import type { View } from "../engine/types.ts";
import { findSave } from "../storage/saves.ts";
import { Icon, type IconName } from "./Icon.tsx";
import { Picture } from "./Picture.tsx";
import { Awaiting, useAnswer } from "./parts.tsx";

const MOVE_MS = 550;

function Player({ last }: { last: number }) {
  const [count, setCount] = useState(0);
  const [playing, setPlaying] = useState(false);
  const running = playing && count < last;
  const step = useMemo(() => ask<{ view: View; said: string }>("replay.step", count), [count]);

  useEffect(() => {
    const timer = running ? setTimeout(() => setCount(count + 1), MOVE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [running, count]);

  const goTo = (wanted: number) => {
    setPlaying(false);
    setCount(Math.max(0, Math.min(wanted, last)));
  };
  const toggle = () => {
    if (count === last) setCount(0);
    setPlaying(!running);
  };
  const controls: [IconName, string, () => void][] = [
    ["first", "Go to the deal", () => goTo(0)],
    ["back", "Previous move", () => goTo(count - 1)],
    [running ? "pause" : "play", running ? "Pause" : "Play", toggle],
    ["next", "Next move", () => goTo(count + 1)],
    ["last", "Go to the end", () => goTo(last)],
  ];

  return (
    <>
      <Picture view={step.view} label={`The table after move ${count}`} />
      <div class="player">
        <p role="status">
          <b>
            {count} of {last}.
          </b>{" "}
          {step.said}
        </p>
        <input
          type="range"
          aria-label="Move"
          max={last}
          value={count}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
        <div>
          {controls.map(([icon, label, run], place) => (
            <button key={place} type="button" class="round" aria-label={label} onClick={run}>
              <Icon name={icon} />
            </button>
          ))}
        </div>
      </div>
    </>
  );
}

export function Replay({ subject = "" }: { subject?: string }) {
  const last = useAnswer(async () => {
    const entry = await findSave(subject);
    if (!entry) throw new Error("That game is no longer stored");
    return ask<number>("replay.load", entry.save);
  });
  return typeof last === "number" ? <Player last={last} /> : <Awaiting fault={last} />;
}
