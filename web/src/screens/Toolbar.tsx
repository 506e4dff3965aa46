import { computed, type ReadonlySignal } from "@preact/signals";
import { updateWaiting } from "../offline/releases.ts";
import { autoComplete, redo, undo } from "../play/actions.ts";
import { streakAtStake } from "../play/background.ts";
import { hint, nextStep } from "../play/coach.ts";
import { newGame, restart } from "../play/dealing.ts";
import { finishOffered } from "../play/finish.ts";
import { inTime, whenReady } from "../play/input-queue.ts";
import { scene } from "../play/table.ts";
import { t } from "../words/format.ts";
import { Icon, type IconName } from "./Icon.tsx";
import { openScreen } from "./route.ts";

const loading = computed(() => !scene.value);
const noRestart = computed(() => !scene.value?.canRestart);
const noUndo = computed(() => !scene.value?.canUndo);
const noRedo = computed(() => !scene.value?.canRedo);
const atStake = computed(() =>
  streakAtStake.value ? t("toolbar-ends-streak", { count: streakAtStake.value }) : undefined,
);

interface ToolProps {
  icon: IconName;
  label: string;
  run(): unknown;
  idle?: ReadonlySignal<boolean>;
  dotted?: boolean;
  /** What the next press does. It stands over the icon, so that the name never changes. */
  step?: string;
  /** What it would cost. */
  warning?: ReadonlySignal<string | undefined>;
}

// `disabled` would drop the keyboard's focus at the last undo.
function Tool({ icon, label, run, idle = loading, dotted, step, warning }: ToolProps) {
  return (
    <button
      type="button"
      class={`tool ${icon}${dotted ? " dotted" : ""}`}
      aria-disabled={idle.value}
      title={warning?.value}
      onClick={() => whenReady(() => idle.peek() || run())}
    >
      <Icon name={icon} />
      {step && <small aria-hidden="true">{step}</small>}
      {label}
    </button>
  );
}

export function Toolbar() {
  return (
    <nav class="toolbar" aria-label={t("toolbar-name")}>
      <Tool
        icon="menu"
        label={t("button-menu")}
        run={() => openScreen("menu")}
        dotted={updateWaiting.value}
      />
      <Tool icon="games" label={t("button-games")} run={() => openScreen("games")} />
      <Tool icon="deal" label={t("button-new-game")} run={newGame} warning={atStake} />
      <Tool
        icon="restart"
        label={t("button-restart")}
        run={restart}
        idle={noRestart}
        warning={atStake}
      />
      <div class="offer">
        {finishOffered.value && (
          <Tool icon="complete" label={t("button-auto-complete")} run={autoComplete} />
        )}
      </div>
      <Tool icon="redo" label={t("button-redo")} run={redo} idle={noRedo} />
      <Tool icon="hint" label={t("button-hint")} step={nextStep.value} run={hint} />
      <Tool icon="undo" label={t("button-undo")} run={() => inTime(undo, true)} idle={noUndo} />
    </nav>
  );
}
