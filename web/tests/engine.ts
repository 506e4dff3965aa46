// Takes the place of src/engine/engine.ts: the same MicroPython and packs, but with no worker, and
// so no solver.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import packs from "virtual:packs";
import type * as real from "../src/engine/engine.ts";
import { sourcesOf } from "../src/engine/packs.ts";
import { readAnswer, startPython } from "../src/engine/python.ts";

const file = (name: string) =>
  createRequire(import.meta.filename).resolve(
    `@micropython/micropython-webassembly-pyscript/${name}`,
  );
const parts = {
  loader: pathToFileURL(file("micropython.mjs")).href,
  wasm: file("micropython.wasm"),
};
const python = await (await startPython(parts))(await sourcesOf(...Object.keys(packs)));

export const { addSources } = python;
export const ask: typeof real.ask = (name, ...args) =>
  readAnswer(python.call(name, JSON.stringify(args)));
export const think = async (name: string, ...args: unknown[]) =>
  readAnswer(python.call(name, JSON.stringify(args)));
