// Starts MicroPython with the engine in it, in the page or in a worker.

import { worded } from "../words/format.ts";

const COLLECT_EVERY_BYTES = 2 ** 21;
const STRETCH_MS = 5;

/** Python files, by their paths from the root of its imports. */
export type Sources = Record<string, string>;

export interface Parts {
  loader: string;
  wasm: string;
  sources: Sources;
}

export interface Python {
  /** Takes the name of a function in the engine and its arguments, and answers, all in JSON. */
  call(name: string, json: string): string;
  addSources(sources: Sources): void;
  connect(kernel: (json: string) => string): void;
}

interface MicroPython {
  FS: { mkdirTree(path: string): void; writeFile(path: string, text: string): void };
  runPython(code: string): void;
  pyimport(name: string): Pick<Python, "call" | "connect">;
}

/** The engine said no, and why. Any other error is a fault. */
export class Refusal extends Error {}

/** The engine hasn't been given the Python of this game. */
export class NotFetched extends Error {
  constructor(
    readonly game: string,
    cause: string,
  ) {
    super(cause);
  }
}

/** A fault in a line. Python's come with a traceback, whose last line names the cause. */
export const causeOf = (fault: unknown) =>
  (fault instanceof Error ? fault.message : String(fault)).trim().split("\n").at(-1) ?? "";

/** The engine's Python is given last, so that it can be fetched meanwhile. */
export async function startPython({ loader, wasm }: Omit<Parts, "sources">) {
  const { loadMicroPython } = await import(/* @vite-ignore */ loader);
  const python: MicroPython = await loadMicroPython({ url: wasm });
  const addSources = (files: Sources) => {
    for (const [from, text] of Object.entries(files)) {
      const path = `/lib/${from}`;
      python.FS.mkdirTree(path.replace(/\/[^/]*$/, ""));
      python.FS.writeFile(path, text);
    }
  };
  // Left to itself, it would collect garbage after every move.
  python.runPython(`import gc; gc.threshold(${COLLECT_EVERY_BYTES})`);
  /** `pause` is awaited now and then, as importing it all at once would hold up a tap. */
  return async (sources: Sources, pause?: () => Promise<void>): Promise<Python> => {
    // The package's own __init__ is the CPython API, which the page has no use for.
    addSources({ ...sources, "solitaire/__init__.py": "" });
    let since = 0;
    for (const path of pause ? Object.keys(sources) : []) {
      if (performance.now() - since > STRETCH_MS) {
        await pause?.();
        since = performance.now();
      }
      python.pyimport(path.replace(/(\/__init__)?\.py$/, "").replaceAll("/", "."));
    }
    return {
      call: python.pyimport("solitaire.engine.page.bridge").call,
      addSources,
      connect: (kernel) => python.pyimport("solitaire.engine.page.coaches").connect(kernel),
    };
  };
}

export function readAnswer<Value>(text: string): Value {
  const [json = "", ...saves] = text.split("\n");
  const answer = worded(JSON.parse(json));
  for (const [place, save] of saves.entries()) answer.value.writes[place].save = save;
  if ("refusal" in answer) throw new Refusal(answer.refusal);
  if ("needs" in answer) throw new NotFetched(answer.needs, answer.cause);
  return answer.value;
}
