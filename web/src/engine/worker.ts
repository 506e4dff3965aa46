// The second engine, for anything slow. Its first message brings the parts to start from, and a
// question may bring the Python of a game.
import { startKernel } from "./kernel.ts";
import { causeOf, type Parts, type Python, startPython } from "./python.ts";

async function start(parts: Parts): Promise<Python> {
  const [started, kernel] = await Promise.all([startPython(parts), startKernel()]);
  const python = await started(parts.sources);
  python.connect(kernel);
  return python;
}

let started: Promise<Python>;

self.onmessage = async ({ data }) => {
  if (data.parts) {
    started = start(data.parts);
    return;
  }
  let python: Python | undefined;
  try {
    python = await started;
    python.addSources(data.sources);
    self.postMessage({ ticket: data.ticket, json: python.call(data.name, data.json) });
  } catch (fault) {
    self.postMessage({ ticket: data.ticket, fault: causeOf(fault), isBug: Boolean(python) });
  }
};
