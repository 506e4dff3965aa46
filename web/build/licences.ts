import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { readPackageFile, webFolder } from "./files.ts";

const BUNDLED = ["preact", "@preact/signals", "idb", "workbox-precaching"];

/** licences.txt: our licence, and the notices of everything that the site carries. */
export function licences(): Plugin {
  return {
    name: "licences",
    apply: "build",
    buildStart() {
      const ours = readFileSync(join(webFolder, "../LICENSE"), "utf8");
      // MicroPython's package holds no licence file. Its terms are MIT's, as ours are.
      const mit = (holder: string) => ours.replace(/^Copyright .*$/m, `Copyright (c) ${holder}`);
      const sections = [
        ["Solitaire", ours],
        ["Court figures", "Drawn by Adrian Kennard, who placed them in the public domain (CC0)."],
        ["MicroPython", mit("2013-2025 Damien P. George and the MicroPython contributors")],
        ["Emscripten's runtime, within MicroPython", mit("2010-2014 Emscripten authors")],
        ["musl, within MicroPython", mit("2005-2020 Rich Felker, et al.")],
        ...BUNDLED.map((name) => [name, readPackageFile(`${name}/LICENSE`).toString()]),
      ];
      const source = sections
        .map(([name, text]) => `== ${name} ==\n\n${text?.trim()}\n`)
        .join("\n");
      this.emitFile({ type: "asset", fileName: "licences.txt", source });
    },
  };
}
