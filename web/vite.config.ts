import { defineConfig } from "vite";
import { compress } from "./build/compress.ts";
import { courts } from "./build/courts.ts";
import { engine } from "./build/engine.ts";
import { guides } from "./build/guides.ts";
import { head } from "./build/head.ts";
import { installable } from "./build/installable.ts";
import { licences } from "./build/licences.ts";
import { pages } from "./build/pages.ts";
import { serviceWorker } from "./build/service-worker.ts";
import { translations } from "./build/translations.ts";
import { words } from "./build/words.ts";

// Some hosts don't know that .mjs is JavaScript.
const assetFileNames = ({ names }: { names: string[] }) =>
  `assets/[name]-[hash]${names[0]?.endsWith(".mjs") ? ".js" : "[extname]"}`;

// Jekyll, which GitHub Pages runs, drops a file whose name begins with "_".
const chunkFileNames = ({ name, moduleIds: [first] }: { name: string; moduleIds: string[] }) =>
  `assets/${first?.endsWith(".md") ? "guide" : name.replace(/^_+/, "")}-[hash].js`;

export default defineConfig({
  base: "./",
  plugins: [
    engine(),
    words(),
    guides(),
    courts(),
    installable(),
    licences(),
    translations(),
    head(),
    pages(),
    serviceWorker(),
    compress(),
  ],
  worker: { format: "es" },
  server: { fs: { allow: [".", "../src/solitaire"] } },
  build: {
    outDir: "../src/solitaire/site",
    // docs/hosting.md and page/app.ftl name these, and src/boot.ts turns older ones away.
    target: ["ios16", "safari16", "chrome97", "firefox114"],
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { output: { assetFileNames, chunkFileNames } },
  },
});
