// Starts MicroPython with the engine in it, in the page or in a worker.

const COLLECT_EVERY_BYTES = 2 ** 21;

export interface Parts {
  loader: string;
  wasm: string;
  /** Python sources, by their path under the library folder. */
  sources: Record<string, string>;
}

/** Takes the name of a function in the engine and its arguments, and answers, all in JSON. */
export type Bridge = (name: string, json: string) => string;

interface MicroPython {
  FS: { mkdirTree(path: string): void; writeFile(path: string, text: string): void };
  runPython(code: string): void;
  pyimport(name: string): { call: Bridge };
}

/** The engine said no, and why. Any other error is a fault. */
export class Refusal extends Error {}

/** A fault in a line. Python's come with a traceback, whose last line names the cause. */
export const causeOf = (fault: unknown) =>
  (fault instanceof Error ? fault.message : String(fault)).trim().split("\n").at(-1) ?? "";

export async function startPython({ loader, wasm, sources }: Parts): Promise<Bridge> {
  const { loadMicroPython } = await import(/* @vite-ignore */ loader);
  const python: MicroPython = await loadMicroPython({ url: wasm });
  for (const [path, text] of Object.entries(sources)) {
    python.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`/lib/${path}`, text);
  }
  // Left to itself, it would collect garbage after every move.
  python.runPython(`import gc; gc.threshold(${COLLECT_EVERY_BYTES})`);
  return python.pyimport("solitaire.engine.page.bridge").call;
}

export function readAnswer<Value>(json: string): Value {
  const answer = JSON.parse(json);
  if ("refusal" in answer) throw new Refusal(answer.refusal);
  return answer.value;
}
