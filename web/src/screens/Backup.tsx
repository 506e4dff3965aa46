import { useState } from "preact/hooks";
import { refreshStanding } from "../play/background.ts";
import { takeUp } from "../play/dealing.ts";
import { follow } from "../play/opening.ts";
import { scene } from "../play/table.ts";
import { makeBackup, type Progress, restore } from "../storage/backup.ts";
import { counted } from "./format.ts";

async function download(progress: Progress): Promise<string> {
  const href = URL.createObjectURL(await makeBackup(progress));
  const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  const name = `solitaire-${today.toISOString().slice(0, 10)}.json`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `Saved as ${name}.`;
}

async function upload(file: File, progress: Progress): Promise<string> {
  const { saves, results, inProgress } = await restore(file, progress);
  await follow("This game has moved on, as the backup had it");
  // On a new device, carry on with the game that was in progress on the old one.
  if (inProgress && !scene.peek()?.begun) await takeUp(inProgress);
  void refreshStanding();
  if (!saves && !results) return "Restored. Every game in it was here already.";
  return `Restored ${counted(results, "result")} and ${counted(saves, "saved game")}.`;
}

export function Backup() {
  const [done, setDone] = useState<number | null>(null);
  const [outcome, setOutcome] = useState({ text: "", failed: false });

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
