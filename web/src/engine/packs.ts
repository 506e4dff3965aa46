// The engine's Python comes in packs, each with the words that it says. build/ship.py makes them.
import packs from "virtual:packs";
import { fetched } from "../offline/fetched.ts";
import { addWords, type Words } from "../words/format.ts";
import type { Sources } from "./python.ts";

export interface Pack {
  sources: Sources;
  words: Words;
}

/** A name that no pack has brings nothing. */
export async function sourcesOf(...names: string[]): Promise<Sources> {
  const sources: Sources = {};
  const wanted = Object.entries(packs).filter(([name]) => names.includes(name));
  for (const { default: pack } of await fetched(Promise.all(wanted.map(([, get]) => get())))) {
    addWords(pack.words);
    Object.assign(sources, pack.sources);
  }
  return sources;
}
