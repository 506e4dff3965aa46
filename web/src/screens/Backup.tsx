import { useEffect, useState } from "preact/hooks";
import { isOnHomeScreen } from "../offline/releases.ts";
import { reportFault } from "../play/faults.ts";
import { showRestored } from "../play/merging.ts";
import { makeBackup, type Restored, restore } from "../storage/backup.ts";
import type { Progress } from "../storage/snapshot.ts";
import { today } from "../words/figures.ts";
import { t } from "../words/format.ts";

/** A backup that took so long to make that the share sheet needs another tap. */
let ready: { file: File; whole: boolean } | undefined;

async function download(progress: Progress): Promise<string> {
  const { file, whole } = ready ?? (await makeBackup(`solitaire-${today()}.json`, progress));
  const isSecondTap = Boolean(ready);
  ready = undefined;
  const lack = whole ? "" : t("backup-partial");
  // On iOS a download may come to nothing, with no sign of it.
  const isIos = isOnHomeScreen || /iPhone|iPad/.test(navigator.userAgent);
  if (isIos && navigator.canShare?.({ files: [file] })) {
    const refusal = await navigator.share({ files: [file] }).catch((fault: Error) => fault);
    if (!refusal) return t("sentences", { all: [t("backup-sent", { file: file.name }), lack] });
    if (refusal.name === "AbortError") return t("backup-not-saved");
    if (isSecondTap) throw refusal;
    ready = { file, whole };
    return t("backup-tap-again");
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return t("sentences", { all: [t("backup-saved", { file: file.name }), lack] });
}

function report({ newResults, newSaves, split, mended, withdrawn, learnt }: Restored): string {
  const details = [
    learnt && t("backup-learnt", { count: learnt }),
    split && t("backup-split", { count: split }),
    mended && t("backup-mended", { count: mended }),
    withdrawn && t("backup-withdrawn", { count: withdrawn }),
  ].filter(Boolean);
  const none = details.length ? t("backup-restored-none") : t("backup-nothing-new");
  const brought = t("backup-restored", { results: newResults, saves: newSaves });
  return t("sentences", { all: [newResults || newSaves ? brought : none, ...details] });
}

async function upload(file: File, progress: Progress): Promise<string> {
  ready = undefined;
  const merged = await restore(file, progress);
  // The backup is stored by now, so a fault here mustn't read as "Nothing was changed".
  await showRestored(merged).catch(reportFault);
  return report(merged);
}

export function Backup() {
  const [done, setDone] = useState<number | null>(null);
  const [outcome, setOutcome] = useState({ text: "", failed: false });

  useEffect(
    () => () => {
      ready = undefined;
    },
    [],
  );

  async function run(work: (progress: Progress) => Promise<string>): Promise<void> {
    if (done !== null) return;
    setDone(0);
    setOutcome({ text: "", failed: false });
    try {
      setOutcome({ text: await work(setDone), failed: false });
    } catch (fault) {
      const { name, message } = fault as Error;
      const cause = name === "QuotaExceededError" ? t("backup-store-full") : message;
      setOutcome({ text: t("backup-failed", { cause }), failed: true });
    }
    setDone(null);
  }

  return (
    <>
      <p>{t("backup-about")}</p>
      <p class="quiet">{t("backup-advice")}</p>
      <div class="buttons">
        <label class="button">
          {t("backup-restore")}
          <input
            type="file"
            class="unseen"
            onChange={({ currentTarget: input }) => {
              const file = input.files?.[0];
              if (file) void run((progress) => upload(file, progress));
              input.value = "";
            }}
          />
        </label>
        <button type="button" class="button main" onClick={() => run(download)}>
          {t("backup-save")}
        </button>
      </div>
      {done !== null && <progress value={done} aria-label={t("backup-progress")} />}
      <p class={outcome.failed ? "problem line" : "line"} role="status">
        {outcome.text}
      </p>
    </>
  );
}
