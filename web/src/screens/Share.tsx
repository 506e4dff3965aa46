import { useRef, useState } from "preact/hooks";
import { ask } from "../engine/engine.ts";
import { Refusal } from "../engine/python.ts";
import { currentScene } from "./parts.tsx";

function linkTo(withMoves: boolean): string | Refusal {
  try {
    return location.origin + location.pathname + ask<string>("table.link", withMoves);
  } catch (fault) {
    if (fault instanceof Refusal) return fault;
    throw fault;
  }
}

function Link({ what, line, withMoves }: { what: string; line: string; withMoves: boolean }) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");
  const link = linkTo(withMoves);
  if (link instanceof Refusal) return <p class="problem">{link.message}.</p>;

  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("Copied.");
    } catch {
      // Plain HTTP has no clipboard, but most browsers still allow the older way.
      setOutcome(document.execCommand("copy") ? "Copied." : "The link is selected: now copy it.");
    }
  };

  return (
    <>
      <h3>This {what}</h3>
      <p class="quiet">{line}</p>
      <div class="field">
        <input ref={field} readOnly value={link} aria-label={`Link to this ${what}`} />
        <button type="button" class="button main" aria-label={`Copy the ${what}`} onClick={copy}>
          Copy
        </button>
        {"share" in navigator && (
          <button
            type="button"
            class="button"
            aria-label={`Send the ${what}`}
            onClick={() => navigator.share({ url: link }).catch(() => {})}
          >
            Send
          </button>
        )}
      </div>
      <p class="small line" role="status">
        {outcome}
      </p>
    </>
  );
}

export function Share() {
  const [what, same] = currentScene().dealsDiffer ? ["deal", "cards"] : ["puzzle", "board"];
  return (
    <>
      <Link what={what} line={`The same ${same} and rules, from the start.`} withMoves={false} />
      <Link what="position" line="With every move that you have made so far." withMoves={true} />
    </>
  );
}
