import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type HtmlTagDescriptor, minifySync, type Plugin, transformWithOxc } from "vite";
import { inLanguage, LANGUAGES, t } from "./catalogue.ts";
import { webFolder } from "./files.ts";
import { bootWords, release } from "./translations.ts";

// The policy stands in the page so that it holds on any host. `solitaire play` sends it on.
const policyWith = (script: string) =>
  [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' 'sha256-${createHash("sha256").update(script).digest("base64")}'`,
    "style-src 'self'",
    "img-src 'self'",
    "connect-src 'self'",
    "worker-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");

async function bootScript(): Promise<string> {
  const [file, target] = [join(webFolder, "src/boot.ts"), "es2015"];
  const source = readFileSync(file, "utf8").replace(/^import type .*/gm, "");
  const { code } = await transformWithOxc(source, file, { target });
  return minifySync("boot.js", code, { compress: { target } }).code.trim();
}

export const escaped = (text: string) =>
  text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** What differs from page to page is data, so that one script and one policy serve them all. */
export function inWords(html: string): string {
  const facts = {
    said: bootWords(),
    digest: release.digest,
    directions: Object.fromEntries(
      (release.digest ? LANGUAGES : ["en"]).map((code) => [
        code,
        inLanguage(code, () => t("app-direction")),
      ]),
    ),
  };
  const json = JSON.stringify(facts).replace(/[&']/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return html
    .replace(
      'lang="en"',
      `lang="${t("locale").replace(/^en-.*/, "en")}" dir="${t("app-direction")}"`,
    )
    .replace('id="boot"', () => `id="boot" data-facts='${json}'`)
    .replace(/\[\[([\w-]+)\]\]/g, (_, id) => escaped(t(id)));
}

/** The boot script, the security policy, and the interpreter's address. pages.ts adds the words. */
export function head(): Plugin {
  return {
    name: "head",
    transformIndexHtml: {
      order: "post",
      async handler(html, { bundle }) {
        const boot = await bootScript();
        const script: HtmlTagDescriptor = { tag: "script", children: boot, injectTo: "body" };
        if (!bundle) return { html: inWords(html), tags: [script] };
        const tags = Object.keys(bundle)
          .filter((name) => /^assets\/micropython-.*wasm$/.test(name))
          .map((name): HtmlTagDescriptor => {
            const attrs = { id: "interpreter", as: "fetch", href: `./${name}`, crossorigin: true };
            return { tag: "link", attrs: { ...attrs, fetchpriority: "low" }, injectTo: "head" };
          });
        const policy = `<meta http-equiv="Content-Security-Policy" content="${policyWith(boot)}">`;
        return { html: html.replace("<title>", `${policy}\n    <title>`), tags: [...tags, script] };
      },
    },
  };
}
