// Where a shared link leads: to its game's own page, which has that game's preview.
import { visit } from "../words/language.ts";

export function addressFor(game: string): string {
  const root = visit?.root ?? location.origin + location.pathname;
  return game === "klondike" ? root : `${root}${game}/`;
}
