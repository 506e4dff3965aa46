// Which sound a move makes, judged by what it did to the table.
import type { View } from "../engine/types.ts";
import type { Sound } from "./sounds.ts";

const count = ({ piles }: View, names: RegExp) =>
  piles.reduce((sum, { name, pieces }) => sum + (names.test(name) ? pieces.length : 0), 0);

export function soundOf(command: string, before: View, after: View): Sound {
  const gain = (names: RegExp) => count(after, names) - count(before, names);
  // A winning move is not felt either, or it would cut the win's own vibration short.
  if (command === "reply" || (after.status === "won" && command !== "complete")) return "unfelt";
  if (command === "undo") return "slide";
  if (command === "complete" || after.round !== before.round) return "deal";
  // Foundations, and the piles that take Pyramid's and Mahjong's pairs.
  if (gain(/^f(.|\d+)?$/) > 0) return "home";
  const drawn = -gain(/^s$/);
  // A recycle, or a row of Spider's.
  if (drawn < 0 || drawn > 3) return "riffle";
  return drawn ? "draw" : "move";
}
