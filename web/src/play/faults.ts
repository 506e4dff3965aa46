// What the player is told when the page itself fails.
import { causeOf } from "../engine/python.ts";
import { Missing } from "../offline/fetched.ts";
import { dismiss, type Notice, notify } from "./messages.ts";

const LATE_MS = 4000;

export const RELOAD = { label: "Reload", run: () => location.reload() };

export function reportFault(fault: unknown): void {
  const bug = `Something went wrong (${causeOf(fault)}). Your stored games are safe.`;
  notify(fault instanceof Missing ? `${fault.message}.` : bug, RELOAD);
}

/** For a part of the page that the player is waiting for. */
export function tellIfLate(arrival: Promise<unknown>): void {
  let notice: Notice | undefined;
  const timer = setTimeout(() => {
    notice = notify("Part of Solitaire is slow to load. Your game is kept.", RELOAD);
  }, LATE_MS);
  const over = () => {
    clearTimeout(timer);
    dismiss(notice);
  };
  arrival.then(over, over);
}

export function reportFaults(): void {
  // An app or an extension may put scripts of its own in the page.
  const isOurs = (file: string) => !file || !import.meta.env.PROD || file.includes("/assets/");
  addEventListener(
    "error",
    ({ error, filename }) => error && isOurs(filename) && reportFault(error),
  );
  addEventListener("unhandledrejection", ({ reason }) => reportFault(reason));
}
