// Keeps the site for use offline, and moves to a new release only between visits or when asked.
import { signal } from "@preact/signals";

const ANSWER_MS = 1500;

/** Plain HTTP has no service workers, except on localhost. */
export const canInstall = "serviceWorker" in navigator;
export const readyOffline = signal(false);
export const updateWaiting = signal(false);
export const installPrompt = signal<{ prompt(): Promise<unknown> } | null>(null);

const inUse = canInstall && import.meta.env.PROD;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt.value = event as Event & { prompt(): Promise<unknown> };
});

/** Reloads into a waiting release. Resolves only if there is none, or another tab is open. */
export async function takeUpdate(): Promise<void> {
  if (!inUse) return;
  const registration = await navigator.serviceWorker.getRegistration().catch(() => undefined);
  const waiting = registration?.waiting;
  if (!waiting) return;
  waiting.addEventListener("statechange", () => {
    if (waiting.state === "activated") location.reload();
  });
  await new Promise<void>((carryOn) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: granted }) => granted || carryOn();
    waiting.postMessage("take over", [port2]);
    setTimeout(carryOn, ANSWER_MS);
  });
}

export async function keepOffline(): Promise<void> {
  if (!inUse) return;
  // With no network this fails, and the release that is installed carries on.
  const registration = await navigator.serviceWorker.register("./sw.js").catch(() => undefined);
  if (!registration) return;
  const look = () => {
    readyOffline.value = registration.active !== null;
    updateWaiting.value = registration.active !== null && registration.waiting !== null;
  };
  const watch = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", watch);
  watch();
  look();
  // An installed app can stay open for weeks without a fresh load.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}
