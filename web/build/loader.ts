// MicroPython's loader comes with comments, code for Node and Emscripten's aids to debugging.
import { minifySync, parseSync, Visitor } from "vite";

// Its file system can do all this to files, where the engine only writes and reads its own.
const UNUSED = [
  ...["createLazyFile", "forceLoadFile", "syncfs", "mmap", "msync"],
  ...["rename", "rmdir", "unmount", "utime", "truncate", "ftruncate", "chown", "fchown", "lchown"],
];
const LONG_ADVICE = /^(\s*(?:\S+ ){3})(?:\S+ ){2}.{12}/s;

/** Its errors give long advice on building it, whose first words are enough to find them by. */
function trimmed(source: string): string {
  const cuts: [start: number, end: number, instead: string][] = [];
  const cut = (start: number, end: number, text: unknown, quoted: (words: string) => string) => {
    const words = typeof text === "string" && LONG_ADVICE.exec(text)?.[1];
    if (words) cuts.push([start, end, quoted(words.replace(/[^\w ]/g, ""))]);
  };
  new Visitor({
    Property(node) {
      const { key, value } = node;
      const isUnused = key.type === "Identifier" && UNUSED.includes(key.name);
      if (isUnused && node.method) cuts.push([value.start, value.end, "(){}"]);
    },
    Literal: ({ start, end, value }) => cut(start, end, value, JSON.stringify),
    TemplateElement: ({ start, end, value }) => cut(start, end, value.raw, String),
  }).visit(parseSync("loader.mjs", source).program);
  return cuts
    .filter(([start, end]) => !cuts.some((outer) => outer[0] < start && end < outer[1]))
    .sort((one, other) => other[0] - one[0])
    .reduce(
      (code, [start, end, instead]) => code.slice(0, start) + instead + code.slice(end),
      source,
    );
}

export function slimmed(loader: string): string {
  const treeshake = { manualPureFunctions: ["assert"] };
  const options = { module: true, compress: { target: "es2021", treeshake } };
  const source = loader
    .replaceAll("globalThis.process", "(void 0)")
    .replaceAll("typeof process", '"undefined"')
    .replace(/\[("[\w$]+",){99,}"[\w$]+"](?=\.forEach)/g, "[]");
  return minifySync("loader.mjs", trimmed(source), options).code;
}
