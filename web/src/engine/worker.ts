// The second engine, for anything slow. Its first message brings the parts to start from.
import { type Bridge, causeOf, startPython } from "./python.ts";

let bridge: Promise<Bridge>;

self.onmessage = async ({ data }) => {
  if (data.parts) {
    bridge = startPython(data.parts);
    return;
  }
  try {
    self.postMessage({ ticket: data.ticket, json: (await bridge)(data.name, data.json) });
  } catch (fault) {
    self.postMessage({ ticket: data.ticket, fault: causeOf(fault) });
  }
};
