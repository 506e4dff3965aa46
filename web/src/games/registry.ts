// Each game's look and rules are fetched when it is first needed.
import type { Look } from "../board/layout.ts";
import { addSources } from "../engine/engine.ts";
import { bundleOf } from "./bundles.ts";
import { look as first } from "./klondike/look.ts";

const looks = new Map<string, Look>();

/** The game that a first visit opens. Its table is drawn while the engine loads. */
export const FIRST_LOOK = first;

export const lookOf = (game: string): Look => looks.get(game) ?? FIRST_LOOK;

/** A name that is no game's is left for the engine to refuse. */
export async function loadGame(game: string): Promise<void> {
  const bundle = looks.has(game) ? undefined : await bundleOf(game);
  if (!bundle) return;
  addSources(bundle.sources);
  looks.set(game, bundle.look);
}
