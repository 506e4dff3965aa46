import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin, type ResolvedConfig } from "vite";
import { digest, filesIn, siteFolder, webFolder } from "./files.ts";
import { release } from "./translations.ts";

/** One copy serves for every page, and a language is stored only once it is chosen. */
const ON_DEMAND = /(^|\/)index\.html$|^manifest-|^assets\/(words|preview|reading)-/;

/** Builds sw.js, a classic script, around the list of this release's files. */
export function serviceWorker(): Plugin {
  let site = "";
  let target: ResolvedConfig["build"]["target"];
  return {
    name: "service-worker",
    apply: "build",
    configResolved(config) {
      site = siteFolder(config);
      target = config.build.target;
    },
    async writeBundle() {
      // A host may serve a stale index.html beside a fresh sw.js. A copy named by its content
      // can belong to no other release. It serves for every page, so it has no page's article.
      const html = readFileSync(join(site, "index.html"), "utf8").replace(
        /<article.*<\/article>/s,
        "",
      );
      const page = `assets/page-${digest(html)}.html`;
      writeFileSync(join(site, page), html);
      const files = filesIn(site)
        .filter((url) => !ON_DEMAND.test(url))
        .map((url) => ({
          url,
          revision: url.startsWith("assets/") ? null : digest(readFileSync(join(site, url))),
        }));
      const names = filesIn(site).flatMap((url) => /([^/]+)\/index\.html$/.exec(url)?.[1] ?? []);
      const folders = [...new Set(names)];
      await build({
        configFile: false,
        logLevel: "warn",
        define: {
          RELEASE: JSON.stringify({ page, files, folders, words: release.digest }),
          "process.env.NODE_ENV": '"production"',
        },
        build: {
          target,
          outDir: site,
          emptyOutDir: false,
          lib: {
            entry: join(webFolder, "src/offline/service-worker.ts"),
            formats: ["iife"],
            name: "sw",
            fileName: () => "sw.js",
          },
        },
      });
    },
  };
}
