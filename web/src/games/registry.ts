// Each game's look and rules are fetched when it is first needed.
import type { Look } from "../board/layout.ts";
import { addSources } from "../engine/engine.ts";
import { sourcesOf } from "../engine/packs.ts";
import { fetched } from "../offline/fetched.ts";
import { loadWords } from "../words/language.ts";
import { look as first } from "./klondike/look.ts";

const looks = new Map<string, Look>([[first.emptyTable.game, first]]);

/** The game that a first visit opens. Its table is drawn while the engine loads. */
export const FIRST_LOOK = first;

export const lookOf = (game: string): Look => looks.get(game) ?? FIRST_LOOK;

/** A name that is no game's is left for the engine to refuse. */
export async function loadGame(game: string): Promise<void> {
  if (looks.has(game)) return;
  const fetching = import("./looks.ts").then(({ lookNamed }) => lookNamed(game));
  const [look, sources] = await Promise.all([
    fetched(fetching),
    sourcesOf(game),
    fetched(loadWords(game)),
  ]);
  addSources(sources);
  looks.set(game, look);
}
