// The chance of winning, live in the header.
import { computed, signal } from "@preact/signals";
import { ask, think } from "../engine/engine.ts";
import { position, scene } from "../play/table.ts";
import { settings } from "../storage/settings.ts";
import { t } from "../words/format.ts";
import { remark, say } from "../words/notices.ts";

const needed = computed(() =>
  settings.value.showChance && scene.value?.hasSolver ? position.value : "",
);
const latest = signal<{ id?: string; position: string; share: number } | null>(null);

const isPicked = () => Boolean(scene.peek()?.dealt);

function explain(): void {
  const doubtful = (latest.peek()?.share ?? 0) % 100 > 0;
  const caveat = isPicked() && doubtful ? t("chance-of-a-fair-deal") : "";
  say(t("sentences", { all: [t("chance-about"), caveat] }), true);
}

let busy = false;
let hasWarned = false;
// One search at a time, and only ever for the newest position.
needed.subscribe(async () => {
  if (busy) return;
  busy = true;
  for (let done = ""; needed.peek() && needed.peek() !== done; ) {
    done = needed.peek();
    const id = scene.peek()?.id;
    const share = await Promise.resolve()
      .then(() => think("reviews.chance", ask("table.save")))
      .catch(() => null);
    latest.value = share === null ? null : { id, position: done, share };
    if (!hasWarned && isPicked() && (share ?? 0) % 100 > 0 && !remark.peek()) {
      hasWarned = true;
      say(t("chance-of-a-fair-deal"), true);
    }
  }
  busy = false;
});

const isShown = computed(() => needed.value !== "");
const text = computed(() => {
  const { id, share } = latest.value ?? {};
  return id === scene.value?.id ? t("stats-percent", { share }) : "…";
});

const isBehind = computed(() => latest.value?.position !== needed.value);

export function Chance() {
  return isShown.value ? (
    <div class="chance" aria-busy={isBehind}>
      <dt>{t("figure-chance")}</dt>
      <dd>
        <button type="button" onClick={explain}>
          {text}
        </button>
      </dd>
    </div>
  ) : null;
}
