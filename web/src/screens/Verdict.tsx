// The answer to "Can I still win?", and the way back from a game that is lost.
import { useState } from "preact/hooks";
import type { Known } from "../engine/types.ts";
import { dropQuestion, goBack, outlook, wasAsked } from "../play/coach.ts";
import { scene } from "../play/table.ts";
import { Icon } from "./Icon.tsx";

const ANSWERS = {
  winnable: "Yes, you can still win.",
  unwinnable: "No, this game can't be won.",
  unknown: "Not sure. The solver can't tell from here.",
};

export function WayBack({ known }: { known: Known | undefined }) {
  if (!known) return <p class="quiet">Looking for where it was lost…</p>;
  if (known.lost === 0) return <p class="quiet">This game could never have been won.</p>;
  if (known.winnable < 0)
    return <p class="quiet">The solver can't tell if it ever could be won.</p>;
  return (
    <button type="button" class="button main" onClick={() => goBack(known.winnable)}>
      Back to where it could be won
    </button>
  );
}

export function Verdict() {
  const [dismissed, dismiss] = useState<string>();
  const [now, asked] = [scene.value, wasAsked.value];
  const { verdict, known } = outlook.value ?? {};
  // A loss that the setting brings to light is told once, not again at every move.
  const loss = known && `${now?.id} ${known.winnable}`;
  if (now?.view.status !== "playing" || !(asked || (loss && loss !== dismissed))) return null;
  const answers = now.rescue
    ? { ...ANSWERS, unwinnable: `No, not without a ${now.rescue}.` }
    : ANSWERS;
  return (
    <section class="panel verdict" aria-labelledby="verdict">
      <h2 id="verdict">{verdict ? answers[verdict] : "Thinking…"}</h2>
      {verdict === "unwinnable" && <WayBack known={known} />}
      <button
        type="button"
        class="round"
        aria-label="Dismiss"
        onClick={() => {
          dismiss(loss);
          dropQuestion();
        }}
      >
        <Icon name="close" />
      </button>
    </section>
  );
}
