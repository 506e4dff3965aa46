// What the page tells the player.
import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  action?: { label: string; run(): void };
  /** It is about the player's data, so no later notice pushes it out. */
  grave?: boolean;
}

export interface Remark {
  text: string;
  lasting: boolean;
  /** Words in bold before the text. */
  lead?: string;
  note?: string;
  /** The words of a button that compares a move with the hint. */
  offer?: string;
}

const SLOW_MS = 400;
const MOST_NOTICES = 3;

/** Read out by a screen reader. The count makes the same words count as news. */
export const spoken = signal({ text: "", count: 0 });
/** A few words on the table, until the next move. */
export const remark = signal<Remark | null>(null);
/** These stay until they are dismissed. */
export const notices = signal<Notice[]>([]);

export function speak(text: string): void {
  spoken.value = { text, count: spoken.peek().count + 1 };
}

export function say(text: string, lasting = false): void {
  remark.value = { text, lasting };
  speak(text);
}

export async function sayIfSlow<Value>(text: string, work: Promise<Value>): Promise<Value> {
  const timer = setTimeout(say, SLOW_MS, text, true);
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    if (remark.peek()?.text === text) remark.value = null;
  }
}

export function notify(text: string, action?: Notice["action"], grave = false): Notice {
  const notice = { text, action, grave };
  const all = [...notices.peek().filter((other) => other.text !== text), notice];
  notices.value = all.filter((each, place) => each.grave || place >= all.length - MOST_NOTICES);
  return notice;
}

export const warn = (text: string) => notify(text, undefined, true);

export function dismiss(notice: Notice | undefined): void {
  if (notices.peek().some((other) => other === notice)) {
    notices.value = notices.peek().filter((other) => other !== notice);
  }
}
