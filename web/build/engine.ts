import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Plugin } from "vite";
import type { Sources } from "../src/engine/python.ts";
import type { Scene } from "../src/engine/types.ts";
import { worded } from "../src/words/format.ts";
import { ALWAYS, forgetCatalogue, forThePage } from "./catalogue.ts";
import { webFolder } from "./files.ts";
import { slimmed } from "./loader.ts";
import { type Shelved, shelfModule, thumbnailsOf } from "./shelf.ts";

const PACKAGE = join(webFolder, "../src/solitaire");
const VIRTUAL = /^\0?virtual:(starters|shelf|packs|pack\/.+)$/;
const SAID = /(?<=\bsay\(\s*")[\w-]+(?=")/g;

interface Shipped {
  packs: Record<string, { sources: Sources; ids: string[]; sharing: boolean }>;
  starters: Scene[];
  shelf: Shelved[];
}

let fromPython: Shipped | undefined;
let pictures: ReturnType<typeof thumbnailsOf> | undefined;

/** Its messages are yet to be put into words, and must be left so. */
export function shipped(): Shipped {
  const [python, script] = [process.env.PYTHON ?? "python3", join(webFolder, "build/ship.py")];
  fromPython ??= JSON.parse(
    execFileSync(python, ["-B", script], { maxBuffer: 2 ** 26 }).toString(),
  );
  return fromPython as Shipped;
}

export const thumbnails = () => (pictures ??= thumbnailsOf(shipped().shelf));

/** The modules' code, by their names. */
async function ship(): Promise<Record<string, string>> {
  const { packs, starters, shelf } = structuredClone(shipped());
  const { shortId, pack } = forThePage();
  const holding = (data: unknown) => `export default ${JSON.stringify(data)};`;
  const fetchers = Object.keys(packs).map(
    (name) => `"${name}": () => import("virtual:pack/${name}")`,
  );
  const modules: Record<string, string> = {
    starters: holding(worded(starters)),
    shelf: shelfModule(shelf, await thumbnails()),
    packs: `export default {${fetchers}};`,
  };
  for (const [name, { sources, ids, sharing }] of Object.entries(packs)) {
    for (const [path, code] of Object.entries(sources)) sources[path] = code.replace(SAID, shortId);
    const words = pack(ids.filter((id) => !ALWAYS.includes(id)));
    const own = JSON.stringify({ sources, words });
    modules[`pack/${name}`] = sharing
      ? `import common from "virtual:pack/common"; export default [...common, ${own}];`
      : `export default [${own}];`;
  }
  return modules;
}

/** The engine's Python in packs, each with its words, the first deals and the picker's shelf. */
export function engine(): Plugin {
  let modules: ReturnType<typeof ship> | undefined;
  return {
    name: "engine",
    enforce: "pre",
    resolveId: (id) => (VIRTUAL.test(id) ? `\0${id}` : null),
    async load(id) {
      const name = VIRTUAL.exec(id)?.[1];
      if (!name) return null;
      modules ??= ship();
      return (await modules)[name];
    },
    configureServer({ watcher, moduleGraph, ws }) {
      watcher.add(PACKAGE).on("change", (file) => {
        if (!/\.(py|ftl)$/.test(file)) return;
        modules = fromPython = pictures = undefined;
        forgetCatalogue();
        moduleGraph.invalidateAll();
        ws.send({ type: "full-reload" });
      });
    },
    generateBundle(_, bundle) {
      for (const asset of Object.values(bundle)) {
        if (asset.type !== "asset" || !asset.names.includes("micropython.mjs")) continue;
        asset.source = slimmed(Buffer.from(asset.source).toString());
      }
    },
  };
}
