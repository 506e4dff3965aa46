// A stopwatch for the time that the engine hasn't yet been told of.
import { signal } from "@preact/signals";

/** The whole time of this game, to the second. */
export const seconds = signal(0);

let told = 0;
let untold = 0;
let since: number | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;

function tick(): void {
  const now = performance.now();
  if (since !== null) [untold, since] = [untold + now - since, now];
  seconds.value = Math.floor((told + untold) / 1000);
  clearTimeout(timer);
  if (since !== null) timer = setTimeout(tick, 1000 - ((told + untold) % 1000));
}

export function runClock(running: boolean): void {
  tick();
  since = running ? performance.now() : null;
  tick();
}

export function setClock(ms: number): void {
  told = ms;
  tick();
}

/** Hands over the whole milliseconds counted since it was last called. */
export function takeTime(): number {
  tick();
  const spent = Math.floor(untold);
  [told, untold] = [told + spent, untold - spent];
  return spent;
}
