// Keeps a board that is played on fitted to its element, and to the player's settings.
import { effect, type ReadonlySignal, untracked } from "@preact/signals";
import type { Board } from "../board/board.ts";
import { settings } from "../storage/settings.ts";

/** Returns how to stop. */
export function keepFitted(board: Board, stockAtBottom: ReadonlySignal<boolean>): () => void {
  let fitted = "";
  const fit = () => {
    const { leftHanded, largePrint, face } = settings.value;
    const stockBottom = stockAtBottom.value;
    const { clientWidth: width, clientHeight: height } = board.element;
    const room = { width, height, leftHanded, stockBottom, largePrint, face };
    if (JSON.stringify(room) !== fitted) untracked(() => board.fit(room));
    fitted = JSON.stringify(room);
  };
  const stop = effect(fit);
  const observer = new ResizeObserver(fit);
  observer.observe(board.element);
  return () => {
    stop();
    observer.disconnect();
  };
}
