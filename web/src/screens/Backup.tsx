import { useEffect, useState } from "preact/hooks";
import { isOnHomeScreen } from "../offline/releases.ts";
import { reportFault } from "../play/faults.ts";
import { showRestored } from "../play/merging.ts";
import { makeBackup, restore } from "../storage/backup.ts";
import type { Progress } from "../storage/holdings.ts";
import type { Merged } from "../storage/merge.ts";
import { counted, today } from "./format.ts";

/** A backup that took so long to make that the share sheet needs another tap. */
let ready: { file: File; whole: boolean } | undefined;

async function download(progress: Progress): Promise<string> {
  const { file, whole } = ready ?? (await makeBackup(`solitaire-${today()}.json`, progress));
  const isSecondTap = Boolean(ready);
  ready = undefined;
  const part = whole
    ? ""
    : " It lacks your older games, as this browser's storage isn't answering.";
  // On iOS a download may come to nothing, with no sign of it.
  const isIos = isOnHomeScreen || /iPhone|iPad/.test(navigator.userAgent);
  if (isIos && navigator.canShare?.({ files: [file] })) {
    const refusal = await navigator.share({ files: [file] }).catch((fault: Error) => fault);
    if (!refusal) return `Sent as ${file.name}.${part}`;
    if (refusal.name === "AbortError") return "Not saved.";
    if (isSecondTap) throw refusal;
    ready = { file, whole };
    return "Your backup is ready. Tap Save a backup again to choose where it goes.";
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `Saved as ${file.name}.${part}`;
}

function report({ newResults, newSaves, split, mended, withdrawn }: Merged): string {
  const brought = `Restored ${counted(newResults, "result")} and ${counted(newSaves, "saved game")}.`;
  const details = [
    split && `Kept both versions of ${counted(split, "game")} that went two ways.`,
    mended && `Mended ${counted(mended, "damaged record")}.`,
    withdrawn && `Took back the loss of ${counted(withdrawn, "resumed game")}.`,
  ].filter(Boolean);
  if (newResults || newSaves) return [brought, ...details].join(" ");
  return `Restored. ${details.join(" ") || "Every game in it was here already."}`;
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
      const cause = name === "QuotaExceededError" ? "This browser's storage is full" : message;
      setOutcome({ text: `${cause.replace(/\.$/, "")}. Nothing was changed.`, failed: true });
    }
    setDone(null);
  }

  return (
    <>
      <p>
        Your games, statistics and settings are stored in this browser and nowhere else. A backup is
        one file that holds them all, for safety or for a new phone.
      </p>
      <p class="quiet">
        Restoring adds to what is here and removes nothing, so doing it twice is harmless. Safari
        erases a site's data after a week without a visit, unless it is on your home screen.
      </p>
      <div class="buttons">
        <label class="button">
          Restore from a file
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
          Save a backup
        </button>
      </div>
      {done !== null && <progress value={done} aria-label="Progress" />}
      <p class={outcome.failed ? "problem line" : "line"} role="status">
        {outcome.text}
      </p>
    </>
  );
}
