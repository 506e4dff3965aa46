// Times, scores and dates, in words.
import { region, t } from "./format.ts";

export function clockText(seconds: number): string {
  const whole = Math.floor(seconds);
  const two = (count: number) => String(count % 60).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${lead}:${two(whole)}`;
}

export function scoreText(score: number, money: boolean): string {
  const values = { isLoss: score < 0, amount: Math.abs(score) };
  return money ? t("amount-money", values) : t("amount-points", values);
}

export function aidText({ undos, hints, given }: Record<"undos" | "hints" | "given", number>) {
  const aids = [
    undos && t("aid-undos", { count: undos }),
    hints && t("aid-hints", { count: hints }),
    given && t("aid-link", { count: given }),
  ].filter(Boolean);
  return aids.length ? t("aid-list", { aids }) : t("aid-none");
}

/** In minutes behind UTC. */
export const zone = () => new Date().getTimezoneOffset();

/** By the device's own clock and time zone. */
export const today = (now = Date.now()) =>
  new Date(now - zone() * 60_000).toISOString().slice(0, 10);

/** Of a day, as "2027-03-01", or of a moment. */
export const dateText = (when: string | number, parts: Intl.DateTimeFormatOptions) =>
  new Date(typeof when === "string" ? `${when}T12:00` : when).toLocaleDateString(region(), parts);
