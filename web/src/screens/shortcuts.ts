import type { Hand } from "../board/hand.ts";
import type { Keyboard } from "../board/keyboard.ts";
import { autoComplete, redo, undo } from "../play/actions.ts";
import { askOutlook, hint } from "../play/coach.ts";
import { newGame, restart } from "../play/dealing.ts";
import { whenReady } from "../play/input-queue.ts";
import { covered, scene } from "../play/table.ts";
import { settings } from "../storage/settings.ts";
import { whyNot } from "./Messages.tsx";
import { openScreen } from "./route.ts";

// Keys.tsx lists these.
const LETTER_KEYS: Record<string, () => unknown> = {
  h: hint,
  q: whyNot,
  i: askOutlook,
  u: undo,
  y: redo,
  a: autoComplete,
  n: newGame,
  r: restart,
  g: () => openScreen("games"),
  m: () => openScreen("menu"),
  "?": () => openScreen("keys"),
};

/** A Latin keyboard goes by its letters, wherever they lie. Any other goes by where the keys are. */
export function keyOf({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^[\p{L}\p{M}]+$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return ((isOtherScript && /^Key([A-Z])$/.exec(code)?.[1]) || key).toLowerCase();
}

export function listenToShortcuts(keyboard: Keyboard, hand: Hand): void {
  function act(event: KeyboardEvent): boolean {
    const key = keyOf(event);
    if (event.ctrlKey || event.metaKey) {
      if (event.altKey || (key !== "z" && key !== "y")) return false;
      whenReady(key === "y" || event.shiftKey ? redo : undo);
    } else if (key === "f2") {
      if (!event.repeat) whenReady(newGame);
    } else if (key === "escape") {
      hand.putBack();
    } else if (key.startsWith("arrow") && !event.altKey) {
      keyboard.focus();
    } else if (event.altKey || !settings.peek().letterKeys) {
      return false;
    } else if (!keyboard.shortcut(key)) {
      // A key held down may undo again and again, but never deal again and again.
      if (!event.repeat || "uy".includes(key)) whenReady(() => LETTER_KEYS[key]?.());
      return key in LETTER_KEYS;
    }
    return true;
  }

  addEventListener("keydown", (event) => {
    if (covered.peek() || !scene.peek() || event.defaultPrevented) return;
    if (act(event)) event.preventDefault();
  });
}
