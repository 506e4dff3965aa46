import { render } from "preact";
import { afterPaint } from "./board/dom.ts";
import { loadCourts } from "./board/faces.ts";
import { RANK_SHAPES } from "./board/glyphs.ts";
import { startEngine } from "./engine/engine.ts";
import { fetchedInWords } from "./offline/fetched.ts";
import { isOnHomeScreen, keepOffline, takeUpdate } from "./offline/releases.ts";
import { startBackground } from "./play/background.ts";
import { reportFaults } from "./play/faults.ts";
import { lastSave, openTable } from "./play/opening.ts";
import { App } from "./screens/App.tsx";
import { later, loadScreens } from "./screens/later.ts";
import { openScreen } from "./screens/route.ts";
import { silent } from "./storage/database.ts";
import { settings } from "./storage/settings.ts";
import { t } from "./words/format.ts";
import { translation } from "./words/language.ts";
import { notify } from "./words/notices.ts";
import "./styles/base.css";
import "./styles/messages.css";
import "./styles/frame.css";
import "./styles/board.css";
import "./styles/pointing.css";
import "./styles/signs.css";

const UPKEEP_AFTER_MS = 1000;

/** On iOS, the copy on the home screen shares no storage with Safari. */
function offerToCarryOver(): void {
  notify(t("app-carry-over"), {
    label: t("app-restore"),
    run: () => openScreen("backup"),
  });
}

async function open(): Promise<void> {
  // A host that sends release 1.0's policy as a header blocks boot.ts, which would hide this.
  document.querySelector("#boot:not(.watching)")?.remove();
  if (settings.peek().localLetters) Object.assign(RANK_SHAPES, translation.letters);
  const engine = startEngine();
  const loading = Promise.all([lastSave(), engine, takeUpdate(engine)]);
  render(<App />, document.getElementById("app") as HTMLElement);
  const [save] = await loading;
  const isNew = !(save || location.search || isOnHomeScreen || silent.peek());
  await openTable(save);
  // Until now, boot.ts has answered for any fault.
  dispatchEvent(new Event("started"));
  reportFaults();
  if (!save && isOnHomeScreen) offerToCarryOver();
  // Nothing from here on may hold up the first move.
  await new Promise<void>(afterPaint);
  startBackground();
  const upkeep = () =>
    fetchedInWords(() => import("./play/merging.ts")).then(
      (module) => module.upkeep(),
      () => {},
    );
  setTimeout(upkeep, UPKEEP_AFTER_MS);
  // Without its figure a court card still shows its rank and suit, and screens are asked for again.
  await Promise.allSettled([loadCourts(), loadScreens()]);
  if (isNew) later.peek()?.offerLesson();
  await keepOffline();
}

void open();
