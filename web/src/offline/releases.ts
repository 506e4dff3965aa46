// Keeps the site for use offline, and moves to a new release only between visits or when asked.
import { signal } from "@preact/signals";
import { t } from "../words/format.ts";
import { visit } from "../words/language.ts";
import { notify } from "../words/notices.ts";

const LULL_MS = 750;
const ANSWER_MS = 1500;
const TAKE_OVER_MS = 8000;

function hasServiceWorkers(): boolean {
  try {
    return Boolean(navigator.serviceWorker);
  } catch {
    // A frame that is denied storage may not even look.
    return false;
  }
}

/** Plain HTTP has no service workers, except on localhost. */
export const canInstall = hasServiceWorkers();
export const isOnHomeScreen = "standalone" in navigator && navigator.standalone === true;
export const readyOffline = signal(false);
export const updateWaiting = signal(false);
export const installPrompt = signal<{ prompt(): Promise<unknown> } | null>(null);

const inUse = canInstall && import.meta.env.PROD;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt.value = event as Event & { prompt(): Promise<unknown> };
});

// Once another release serves this page, the rest of this one's files are gone. That follows
// `takeUpdate`, here or in a tab that was alone until a moment ago.
if (inUse) {
  let served = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (served) location.reload();
    served = true;
  });
}

/** Reloads into a waiting release. Resolves only if there is none, or another tab is open. */
export async function takeUpdate(loading?: Promise<unknown>): Promise<void> {
  if (!inUse) return;
  const registration = await new Promise<ServiceWorkerRegistration | undefined>((answer) => {
    navigator.serviceWorker.getRegistration().then(answer, () => answer(undefined));
    setTimeout(answer, ANSWER_MS);
  });
  const waiting = registration?.waiting;
  if (!waiting) return;
  // A request that reaches the old worker as it stops, even the browser's own for the icon, can
  // make Chromium put off the change.
  await loading?.catch(() => {});
  await new Promise((quiet) => setTimeout(quiet, LULL_MS));
  // Asking comes apart from doing, so that a late answer can't reload a game that has begun.
  const alone = await new Promise<boolean>((answer) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => answer(data);
    waiting.postMessage("am I alone?", [port2]);
    setTimeout(answer, ANSWER_MS, false);
  });
  if (!alone) return;
  waiting.postMessage("take over");
  await new Promise((carryOn) => setTimeout(carryOn, TAKE_OVER_MS));
}

const tellFailure = () => notify(t("app-not-offline"));

export async function keepOffline(): Promise<void> {
  // Some browsers ask the player, so this waits until they have chosen to install.
  if (isOnHomeScreen || matchMedia("(display-mode: standalone)").matches) {
    navigator.storage?.persist().catch(() => {});
  }
  if (!inUse) return;
  const registration = await navigator.serviceWorker
    .register(`${visit?.root ?? "./"}sw.js`)
    .catch((fault) => {
      // With no network this fails, and the release that is installed carries on. A browser that
      // forbids storage has said so already.
      if (fault instanceof TypeError && !navigator.serviceWorker.controller) tellFailure();
    });
  if (!registration) return;
  if (visit && visit.language !== "en") {
    const address = visit.addressOf(visit.language, "all");
    const cache = await caches.open(`words ${registration.scope}`);
    if (!(await cache.match(address))) await cache.add(address).catch(tellFailure);
  }
  const look = () => {
    readyOffline.value = registration.active !== null;
    updateWaiting.value = registration.active !== null && registration.waiting !== null;
  };
  const watch = () => {
    const worker = registration.installing;
    worker?.addEventListener("statechange", () => {
      if (worker.state === "redundant" && !registration.active) tellFailure();
      look();
    });
  };
  registration.addEventListener("updatefound", watch);
  watch();
  look();
  // An installed app can stay open for weeks without a fresh load.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}
