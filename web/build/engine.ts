import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { minifySync, type Plugin } from "vite";
import { webFolder } from "./files.ts";

const STARTERS = "virtual:starters";

/** The engine's Python, stripped for shipping, and the first deals. ship.py makes both. */
export function engine(): Plugin {
  let shipped: { files: Record<string, string>; starters: unknown[] } | undefined;
  let building = false;
  const ship = (): NonNullable<typeof shipped> => {
    const script = join(webFolder, "build/ship.py");
    const python = process.env.PYTHON ?? "python3";
    return JSON.parse(execFileSync(python, ["-B", script], { maxBuffer: 2 ** 26 }).toString());
  };
  return {
    name: "engine",
    enforce: "pre",
    configResolved(config) {
      building = config.command === "build";
    },
    resolveId: (id) => (id === STARTERS ? `\0${STARTERS}` : null),
    load(id) {
      const file = building ? /\/src\/solitaire\/(engine\/.*\.py)\?raw$/.exec(id)?.[1] : undefined;
      if (!file && id !== `\0${STARTERS}`) return null;
      shipped ??= ship();
      return `export default ${JSON.stringify(file ? shipped.files[file] : shipped.starters)};`;
    },
    // MicroPython's loader comes with its comments, and is copied as it is unless we do this.
    generateBundle(_, bundle) {
      for (const asset of Object.values(bundle)) {
        if (asset.type !== "asset" || !asset.names.includes("micropython.mjs")) continue;
        const options = { module: true, compress: { target: "es2021" } };
        asset.source = minifySync("loader.mjs", Buffer.from(asset.source).toString(), options).code;
      }
    },
  };
}
