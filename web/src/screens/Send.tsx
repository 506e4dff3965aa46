// Sends a game as a challenge: by the share sheet where there is one, or else by the clipboard.
import { computed, signal } from "@preact/signals";
import { afterPaint } from "../board/dom.ts";
import { ask } from "../engine/engine.ts";
import { Refusal } from "../engine/python.ts";
import type { Sent } from "../engine/types.ts";
import { standing } from "../play/background.ts";
import { isLoaded, load } from "../play/challenges.ts";
import { choose, chosen } from "../storage/settings.ts";
import { clockText, dateText } from "../words/figures.ts";
import { t } from "../words/format.ts";
import { Action } from "./Action.tsx";
import { addressFor } from "./address.ts";
import { currentScene, Loading, useAnswer } from "./parts.tsx";
import { openScreen } from "./route.ts";
import { copy } from "./Share.tsx";
import { helpText, outcomeText, scoredText } from "./Sides.tsx";

/** The engine cuts a name to this length too. */
const LONGEST_NAME = 20;

const game = signal({ save: "", daily: "" });
const outcome = signal("");
const name = computed(() => (typeof chosen.value.name === "string" ? chosen.value.name : ""));

function textOf(sent: Sent): string {
  const { title, variant, side, isReply, byScore } = sent;
  const facts = [
    outcomeText(side, sent),
    byScore && scoredText(side, sent),
    clockText(side.seconds),
    t("amount-moves", { count: side.moves }),
  ];
  return [
    t("challenge-text-game", { title, rules: game.value.daily || variant }),
    t("challenge-text-facts", { facts: facts.filter(Boolean) }),
    helpText(side),
    t("challenge-text-ask", { isReply }),
  ].join("\n");
}

const message = computed(() => {
  if (!isLoaded.value) return undefined;
  const address = addressFor(JSON.parse(game.value.save).game);
  try {
    const sent = ask("challenge.write", game.value.save, name.value, address);
    const [text, url] = [textOf(sent), address + sent.query];
    return { text, url, whole: `${text}\n${url}` };
  } catch (fault) {
    if (fault instanceof Refusal) return fault;
    throw fault;
  }
});

async function deliver(bySheet: boolean): Promise<void> {
  const now = message.peek();
  outcome.value = "";
  if (!now || now instanceof Refusal) return;
  if (bySheet && navigator.share) {
    const fault = await navigator.share({ text: now.text, url: now.url }).catch((fault) => fault);
    if (!fault) outcome.value = t("challenge-sent");
    // The player has closed the sheet, or it is still open.
    if (!fault || ["AbortError", "InvalidStateError"].includes(fault.name)) return;
  }
  const field = async () => {
    await new Promise<void>(afterPaint);
    return document.querySelector<HTMLTextAreaElement>(".send textarea");
  };
  const isCopied = await copy(now.whole, field);
  // A screen reader tells of a change to the screen only once that is open.
  await field();
  outcome.value = isCopied ? t("challenge-copied") : t("share-selected");
}

function dailyText(): string {
  const [{ id, day }, last] = [currentScene(), standing.peek()?.last];
  if (!day) return "";
  const earned = (last?.id === id && last.honours?.stars) || [];
  return t("challenge-text-daily", {
    day: dateText(day, { day: "numeric", month: "long" }),
    stars: earned.map((has) => (has ? "★" : "☆")).join(""),
  }).trim();
}

/** The game on the table, or else a stored one. A browser lets only a tap call this. */
export function send(stored?: string): void {
  game.value = { save: stored ?? ask("table.save"), daily: stored ? "" : dailyText() };
  void deliver(true);
  openScreen("send");
}

export function Send() {
  const loading = useAnswer(load);
  const now = message.value;
  if (!now) return <Loading fault={loading instanceof Error ? loading : undefined} />;
  if (now instanceof Refusal) return <Loading fault={now} />;
  const canShare = Boolean(navigator.share);
  return (
    <>
      <p class="line sent" role="status">
        {outcome}
      </p>
      <textarea readOnly rows={5} aria-label={t("challenge-message")} value={now.whole} />
      <label class="label">
        {t("challenge-name")}
        <span class="field">
          <input
            value={name.value}
            maxLength={LONGEST_NAME}
            autocomplete="nickname"
            onInput={({ currentTarget }) => {
              outcome.value = "";
              choose({ name: currentTarget.value });
            }}
          />
        </span>
      </label>
      <div class="buttons">
        <Action run={() => void deliver(false)} main={!canShare}>
          {t("share-copy")}
        </Action>
        {canShare && (
          <Action run={() => void deliver(true)} main>
            {t("share-send")}
          </Action>
        )}
      </div>
    </>
  );
}
