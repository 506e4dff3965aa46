import type { Result } from "../engine/types.ts";

export function clockText(seconds: number): string {
  const whole = Math.floor(seconds);
  const two = (count: number) => String(count % 60).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${lead}:${two(whole)}`;
}

// Setting up Intl costs more than the first move does, and these are all that it would be for.
export const grouped = (count: number) => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export const counted = (count: number, noun: string) =>
  `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

export function scoreText(score: number, money: boolean): string {
  return `${score < 0 ? "−" : ""}${money ? "$" : ""}${grouped(Math.abs(score))}`;
}

export function helpText({
  undos,
  hints,
  given,
}: Pick<Result, "undos" | "hints" | "given">): string {
  const used = [
    undos && counted(undos, "undo"),
    hints && counted(hints, "hint"),
    given && `${counted(given, "move")} from a link`,
  ];
  return used.filter(Boolean).join(", ") || "No undo, no hints";
}

/** By the device's own clock and time zone. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const dayText = (day: string, parts: Intl.DateTimeFormatOptions) =>
  new Date(`${day}T12:00`).toLocaleDateString("en-GB", parts);
