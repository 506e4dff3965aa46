import { render } from "preact";
import { afterPaint } from "./board/dom.ts";
import { loadCourts } from "./board/faces.ts";
import { startEngine } from "./engine/engine.ts";
import { causeOf } from "./engine/python.ts";
import { keepOffline, takeUpdate } from "./offline/releases.ts";
import { startBackground } from "./play/background.ts";
import { notify } from "./play/messages.ts";
import { lastSave, openTable } from "./play/opening.ts";
import { App, loadScreens } from "./screens/App.tsx";
import { upkeep } from "./storage/upkeep.ts";
import "./styles/base.css";
import "./styles/messages.css";
import "./styles/frame.css";
import "./styles/board.css";
import "./styles/signs.css";
import "./styles/screens.css";
import "./styles/dialog.css";
import "./styles/statistics.css";
import "./styles/coach.css";

const UPKEEP_AFTER_MS = 1000;

function reportFault(fault: unknown): void {
  notify(`Something went wrong (${causeOf(fault)}). Your stored games are safe.`, {
    label: "Reload",
    run: () => location.reload(),
  });
}

addEventListener("error", ({ error }) => error && reportFault(error));
addEventListener("unhandledrejection", ({ reason }) => reportFault(reason));

async function open(): Promise<void> {
  const engine = startEngine();
  const loading = Promise.all([lastSave(), engine, takeUpdate(engine)]);
  render(<App />, document.getElementById("app") as HTMLElement);
  const [save] = await loading;
  await openTable(save);
  // Nothing from here on may hold up the first move.
  await new Promise<void>(afterPaint);
  startBackground();
  setTimeout(upkeep, UPKEEP_AFTER_MS);
  // Without its figure a court card still shows its rank and suit, and screens are asked for again.
  await Promise.allSettled([loadCourts(), loadScreens()]);
  await keepOffline();
}

void open();
