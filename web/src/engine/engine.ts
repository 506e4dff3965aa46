// The two engines: `ask` answers at once, for the table; `think` works in the background.
import loader from "@micropython/micropython-webassembly-pyscript/micropython.mjs?url";
import wasm from "@micropython/micropython-webassembly-pyscript/micropython.wasm?url";
import { fetched, Missing } from "../offline/fetched.ts";
import { loadWords } from "../words/language.ts";
import { sourcesOf, tableSources } from "./packs.ts";
import {
  NotFetched,
  type Parts,
  type Python,
  readAnswer,
  type Sources,
  startPython,
} from "./python.ts";
import type { Questions, SlowQuestions } from "./types.ts";

let parts: Parts;
let python: Python | undefined;
let early: Sources = {};

/** Sooner than a timer, which a hidden tab would put off for a second. */
export const nextTask = () =>
  new Promise<void>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve();
    port2.postMessage(0);
  });

export async function startEngine(): Promise<void> {
  document.getElementById("interpreter")?.setAttribute("rel", "preload");
  const whole = (address: string) => new URL(address, location.href).href;
  const files = { loader: whole(loader), wasm: whole(wasm) };
  const [sources, started] = await Promise.all([tableSources(), startPython(files)]);
  parts = { ...files, sources };
  python = await started({ ...sources, ...early }, nextTask);
  python.addSources(early);
}

/** A game's rules, which may arrive before the engine does. */
export function addSources(sources: Sources): void {
  if (python) python.addSources(sources);
  else early = { ...early, ...sources };
}

export function ask<Name extends keyof Questions>(
  name: Name,
  ...args: Parameters<Questions[Name]>
): ReturnType<Questions[Name]> {
  if (!python) throw new Error("The engine has not started");
  return readAnswer(python.call(name, JSON.stringify(args)));
}

let worker: Worker | undefined;
let tickets = 0;
const waiting = new Map<number, { resolve(json: string): void; reject(fault: Error): void }>();

function startWorker(own: Sources): Worker {
  const started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  started.onmessage = ({ data: { ticket, json, fault, isBug } }) => {
    if (fault !== undefined) return giveUp(isBug ? new Error(fault) : new Missing());
    waiting.get(ticket)?.resolve(json);
    waiting.delete(ticket);
  };
  started.onerror = () => giveUp(new Missing());
  started.postMessage({ parts: { ...parts, sources: { ...parts.sources, ...own } } });
  return started;
}

/** The worker keeps nothing that matters, so after a fault the next question gets a new one. */
function giveUp(fault: Error): void {
  worker?.terminate();
  worker = undefined;
  for (const { reject } of waiting.values()) reject(fault);
  waiting.clear();
}

async function post(name: keyof SlowQuestions, json: string, sources: Sources): Promise<string> {
  const own = await sourcesOf("thinking");
  return new Promise((resolve, reject) => {
    worker ??= startWorker(own);
    waiting.set(++tickets, { resolve, reject });
    worker.postMessage({ ticket: tickets, name, json, sources });
  });
}

let firstAnswer: Promise<unknown> | undefined;

/** Settles once the worker has started. */
export const workerStart = () => (firstAnswer ??= post("saves.faults", "[[]]", {}));

/** A question that needs a game which the worker lacks is asked again, with that game. */
export async function think<Name extends keyof SlowQuestions>(
  name: Name,
  ...args: Parameters<SlowQuestions[Name]>
): Promise<ReturnType<SlowQuestions[Name]>> {
  const [json, sent] = [JSON.stringify(args), new Set<string>()];
  for (let sources: Sources = {}; ; ) {
    try {
      const answer = await post(name, json, sources);
      if (answer.includes('"$"')) await fetched(loadWords());
      return readAnswer(answer);
    } catch (fault) {
      if (!(fault instanceof NotFetched) || sent.has(fault.game)) throw fault;
      sent.add(fault.game);
      sources = await sourcesOf(fault.game, `${fault.game}-coach`);
    }
  }
}
