import { useRef, useState } from "preact/hooks";
import { ask } from "../engine/engine.ts";
import { Refusal } from "../engine/python.ts";
import { t } from "../words/format.ts";
import { addressFor } from "./address.ts";
import { currentScene } from "./parts.tsx";

function linkTo(withMoves: boolean): string | Refusal {
  try {
    return addressFor(currentScene().view.game) + ask("table.link", withMoves);
  } catch (fault) {
    if (fault instanceof Refusal) return fault;
    throw fault;
  }
}

/** Returns whether it worked. If not, the text is left selected in its field. */
export async function copy(
  text: string,
  field: () => Promise<{ select(): void } | null>,
): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP has no clipboard, but most browsers still allow the older way.
    (await field())?.select();
    return document.execCommand("copy");
  }
}

function Link({ what }: { what: "deal" | "puzzle" | "position" }) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");
  const link = linkTo(what === "position");
  if (link instanceof Refusal)
    return <p class="problem">{t("sentence", { words: link.message })}</p>;

  const copyLink = async () => {
    field.current?.select();
    const isCopied = await copy(link, async () => field.current);
    setOutcome(isCopied ? t("share-copied") : t("share-selected"));
  };

  return (
    <>
      <h3>{t("share-heading", { what })}</h3>
      <p class="quiet">{t("share-about", { what })}</p>
      <div class="field">
        <input ref={field} readOnly value={link} aria-label={t("share-link", { what })} />
        <button
          type="button"
          class="button main"
          aria-label={t("share-copy-what", { what })}
          onClick={copyLink}
        >
          {t("share-copy")}
        </button>
        {"share" in navigator && (
          <button
            type="button"
            class="button"
            aria-label={t("share-send-what", { what })}
            onClick={() => navigator.share({ url: link }).catch(() => {})}
          >
            {t("share-send")}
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
  return (
    <>
      <Link what={currentScene().dealsDiffer ? "deal" : "puzzle"} />
      <Link what="position" />
    </>
  );
}
