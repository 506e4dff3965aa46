import { defineConfig } from "vite";
import { compress } from "./build/compress.ts";
import { courts } from "./build/courts.ts";
import { head } from "./build/head.ts";
import { installable } from "./build/installable.ts";
import { licences } from "./build/licences.ts";
import { serviceWorker } from "./build/service-worker.ts";

// Some hosts don't know that .mjs is JavaScript.
const assetFileNames = ({ names }: { names: string[] }) =>
  `assets/[name]-[hash]${names[0]?.endsWith(".mjs") ? ".js" : "[extname]"}`;

export default defineConfig({
  base: "./",
  plugins: [courts(), installable(), licences(), head(), serviceWorker(), compress()],
  worker: { format: "es" },
  server: { fs: { allow: [".", "../src/solitaire"] } },
  build: {
    outDir: "../src/solitaire/site",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { output: { assetFileNames } },
  },
});
