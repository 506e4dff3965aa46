// Runs the search kernel. The offsets are those of `Exchange` in kernel/kernel.h.
import address from "../../../src/solitaire/kernel.wasm?url";

const MEGABYTES = 64;
const AT = { nodes: 0, megabytes: 8, verdict: 16, length: 20, bytes: 24 };

interface Exports {
  memory: WebAssembly.Memory;
  exchange(): number;
  search(): void;
}

/** The function takes a request and a budget, and gives a verdict, nodes and an answer, in JSON. */
export async function startKernel(): Promise<(json: string) => string> {
  // Not streamed, since a host may not know the type of a .wasm file.
  const { instance } = await WebAssembly.instantiate(await (await fetch(address)).arrayBuffer());
  const { memory, exchange, search } = instance.exports as unknown as Exports;
  // Made afresh each time, as the buffer changes when the memory grows.
  const fields = () => new DataView(memory.buffer, exchange());
  const bytes = (length: number) => new Uint8Array(memory.buffer, exchange() + AT.bytes, length);
  return (json) => {
    const [request, nodes]: [number[], number] = JSON.parse(json);
    fields().setFloat64(AT.nodes, nodes, true);
    fields().setUint32(AT.megabytes, MEGABYTES, true);
    fields().setUint32(AT.length, request.length, true);
    bytes(request.length).set(request);
    search();
    const answer = [...bytes(fields().getUint32(AT.length, true))];
    const spent = fields().getFloat64(AT.nodes, true);
    return JSON.stringify([fields().getUint32(AT.verdict, true), spent, answer]);
  };
}
