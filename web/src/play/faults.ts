// What the player is told when the page itself fails.
import { causeOf } from "../engine/python.ts";
import { Missing } from "../offline/fetched.ts";
import { notify } from "./messages.ts";

export const RELOAD = { label: "Reload", run: () => location.reload() };

export function reportFault(fault: unknown): void {
  const bug = `Something went wrong (${causeOf(fault)}). Your stored games are safe.`;
  notify(fault instanceof Missing ? `${fault.message}.` : bug, RELOAD);
}

export function reportFaults(): void {
  addEventListener("error", ({ error }) => error && reportFault(error));
  addEventListener("unhandledrejection", ({ reason }) => reportFault(reason));
}
