import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { ResolvedConfig } from "vite";

export const webFolder = fileURLToPath(new URL("..", import.meta.url));

export const siteFolder = (config: ResolvedConfig) => resolve(config.root, config.build.outDir);

export const readPackageFile = (path: string) =>
  readFileSync(join(webFolder, "node_modules", path));

export const digest = (content: string | Buffer) =>
  createHash("sha256").update(content).digest("hex").slice(0, 10);

/** Every file under a folder, as it would be written in a relative URL. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .sort();
}
