// The moves that are made with a button, and what the player is to do now.
import { computed, signal } from "@preact/signals";
import { placed } from "../board/dom.ts";
import { selection } from "../board/hand.ts";
import type { Box, Layout } from "../board/layout.ts";
import type { Button, Pick, View } from "../engine/types.ts";
import { moves } from "../play/actions.ts";
import { dealWith } from "../play/dealing.ts";
import { whenReady } from "../play/input-queue.ts";
import { opening, shown } from "../play/table.ts";

/** So many letters fit two lines of a phone. */
const SHORT_PROMPT = 64;

/** Where the layout on the board wants them. */
export const buttonsBox = signal<Box | undefined>(undefined);
export const offer = signal<Layout["offer"]>(undefined);

/** A panel takes the buttons over while there is one. */
const inPlay = computed(() => {
  const scene = shown.value?.scene;
  const hasPanel = scene?.view.status !== "playing" || scene.view.sheet?.outcome;
  return buttonsBox.value && !opening.value && !hasPanel ? scene : null;
});

function isReady({ moves: legal = [] }: View, { name }: Button): boolean {
  const picked = [...selection.value, name];
  return legal.some(
    ({ picks }) => picks.length === picked.length && picked.every((pick) => picks.includes(pick)),
  );
}

interface ButtonsProps {
  view: View;
  /** The table's, unless these are another board's buttons. */
  play?(choices: Pick[][]): void;
  hinted?: Pick;
}

/** One that isn't ready can still be pressed, and the player is then told why not. */
export function MoveButtons({
  view,
  play = moves.play,
  hinted = shown.value?.scene?.hint?.picks.at(-1),
}: ButtonsProps) {
  return (
    <>
      {view.buttons?.map((button) => {
        const ready = isReady(view, button);
        return button.shy && !ready ? null : (
          <button
            key={button.name}
            type="button"
            class={`button main${ready ? "" : " unready"}${button.name === hinted ? " hinted" : ""}`}
            data-button={button.name}
            onClick={() => play([[...selection.peek(), button.name]])}
          >
            {button.label}
          </button>
        );
      })}
    </>
  );
}

export function TableButtons({ box, ...props }: ButtonsProps & { box: Box }) {
  const { view } = props;
  const isLong = (view.prompt?.length ?? 0) > SHORT_PROMPT;
  const anyShows = view.buttons?.some((button) => !button.shy || isReady(view, button));
  return (
    <div class="move-buttons" data-game={view.game} style={placed(box)}>
      {anyShows ? <MoveButtons {...props} /> : <p class={isLong ? "long" : ""}>{view.prompt}</p>}
    </div>
  );
}

export function Buttons() {
  const view = inPlay.value?.view;
  return view && buttonsBox.value ? <TableButtons view={view} box={buttonsBox.value} /> : null;
}

export function Offer() {
  const scene = offer.value && shown.value?.scene;
  if (!offer.value || !scene || scene.begun || scene.moves) return null;
  const { label, rules, box } = offer.value;
  return (
    <div class="move-buttons" style={placed(box)}>
      <button
        type="button"
        class="button"
        onClick={() => whenReady(() => dealWith(scene.view.game, rules))}
      >
        {label}
      </button>
    </div>
  );
}
