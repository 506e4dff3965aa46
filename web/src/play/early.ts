// A scene to draw while the engine starts: the game as it was left, or a first deal that the
// engine dealt when the site was built. The engine's own scene then takes its place.
import english from "virtual:starters";
import type { Scene } from "../engine/types.ts";
import { checksum } from "../storage/entries.ts";
import { freshId, isObject, parsed, readLocal, writeLocal } from "../storage/local.ts";
import { locale } from "../words/format.ts";
import { translation } from "../words/language.ts";

const starters = (translation.starters as Scene[] | undefined) ?? english;
const KEY = "scene";
// This file's address changes with every release, as the shape of a scene may.
const RELEASE = import.meta.url + locale();

export function keepScene(scene: Scene): void {
  const still = { ...scene, writes: [], said: "", hint: undefined, hintGoesOn: false };
  const text = JSON.stringify(still);
  if (!writeLocal(KEY, JSON.stringify([checksum(RELEASE + text), still]))) writeLocal(KEY, null);
}

/** A tab that is being reloaded wants only its own game. */
export function keptScene(): Scene | undefined {
  const [seal, scene] = [parsed(readLocal(KEY))].flat() as [unknown, Scene];
  const own = isObject(history.state) ? history.state.game : undefined;
  if (!scene || seal !== checksum(RELEASE + JSON.stringify(scene))) return undefined;
  return (own ?? scene.id) === scene.id && scene.view.status === "playing" ? scene : undefined;
}

/** Which of the engine's starters to deal, and its scene. */
export function starter(): [number, Scene] {
  const which = Math.floor(Math.random() * starters.length);
  return [which, { ...(starters[which] as Scene), id: freshId() }];
}
