// The panel for a game that is won or stuck. It isn't modal: the table stays in play behind it.
import { computed } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Scene } from "../engine/types.ts";
import { undo } from "../play/actions.ts";
import { standing } from "../play/background.ts";
import { outlook } from "../play/coach.ts";
import { newGame, restart } from "../play/dealing.ts";
import { shown } from "../play/table.ts";
import { Figures } from "./Figures.tsx";
import { clockText, grouped, helpText, scoreText } from "./format.ts";
import { Icon } from "./Icon.tsx";
import { openScreen } from "./route.ts";
import { Verdict, WayBack } from "./Verdict.tsx";

const RECORDS = {
  time: "New best time",
  moves: "Fewest moves yet",
  score: "New best score",
  streak: "Longest streak yet",
};

const ended = computed(() => {
  const scene = shown.value?.scene;
  return scene && scene.view.status !== "playing" ? scene : null;
});

function recordsOf(scene: Scene): string[] {
  const table = standing.value;
  if (!scene.result || table?.last.id !== scene.id) return [];
  const beaten = table.last.beaten.map((name) => RECORDS[name]);
  return table.won === 1 ? ["Your first win with these rules", ...beaten] : beaten;
}

function Won({ scene }: { scene: Scene }) {
  const { score = null } = scene.view.counters;
  const result = scene.result ?? { ms: scene.ms, moves: scene.moves, score };
  const figures = [
    ["Time", clockText(result.ms / 1000)],
    ["Moves", grouped(result.moves)],
    ...(result.score === null ? [] : [["Score", scoreText(result.score, scene.forStakes)]]),
  ];
  return (
    <section class="panel won" aria-labelledby="outcome">
      <h2 id="outcome">You won!</h2>
      <Figures figures={figures} />
      <p class="records">
        {recordsOf(scene).map((record) => (
          <strong key={record}>{record} </strong>
        ))}
      </p>
      {scene.result && <p class="quiet">{helpText(scene.result)}</p>}
      <div class="buttons">
        <button type="button" class="button" onClick={() => openScreen("statistics")}>
          Statistics
        </button>
        <button type="button" class="button main" onClick={newGame}>
          Play another
        </button>
      </div>
    </section>
  );
}

function Stuck({ scene }: { scene: Scene }) {
  const [dismissed, dismiss] = useState<Scene>();
  if (dismissed === scene) return null;
  return (
    <section class="panel stuck" aria-labelledby="outcome">
      <h2 id="outcome">You're stuck</h2>
      <p class="quiet">No moves are left that can help.</p>
      <WayBack known={outlook.value?.known} />
      <div class="buttons">
        <button type="button" class="button" onClick={undo}>
          Undo
        </button>
        <button type="button" class="button" onClick={restart}>
          Restart
        </button>
        <button type="button" class="button" onClick={() => openScreen("review", scene.id)}>
          Review
        </button>
        <button type="button" class="button" onClick={newGame}>
          New game
        </button>
      </div>
      <button type="button" class="round" aria-label="Dismiss" onClick={() => dismiss(scene)}>
        <Icon name="close" />
      </button>
    </section>
  );
}

export function Outcome() {
  const scene = ended.value;
  return (
    <div class="outcome" aria-live="polite">
      {scene && (scene.view.status === "won" ? <Won scene={scene} /> : <Stuck scene={scene} />)}
      <Verdict />
    </div>
  );
}
