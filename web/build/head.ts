import type { HtmlTagDescriptor, Plugin } from "vite";

// The policy stands in the page so that it holds on any host. `solitaire play` sends it on.
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** The security policy, and early requests for the engine, which saves two round trips. */
export function head(): Plugin {
  return {
    name: "head",
    apply: "build",
    transformIndexHtml: {
      order: "post",
      handler(html, { bundle = {} }) {
        const tags = Object.keys(bundle)
          .filter((name) => /^assets\/(micropython|sources|klondike)-/.test(name))
          .map((name): HtmlTagDescriptor => {
            const how = name.endsWith(".wasm")
              ? { rel: "preload", as: "fetch" }
              : { rel: "modulepreload" };
            const attrs = { ...how, href: `./${name}`, crossorigin: true, fetchpriority: "low" };
            return { tag: "link", attrs, injectTo: "head" };
          });
        const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
        return { html: html.replace("<title>", `${policy}\n    <title>`), tags };
      },
    },
  };
}
