import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { Plugin } from "vite";
import { SUIT_SHAPES } from "../src/board/glyphs.ts";
import { inLanguage, LANGUAGES, t } from "./catalogue.ts";
import { readPackageFile } from "./files.ts";

const FELT = "#0c4a2e";
const SIZES = [180, 192, 512];

/** The cards stay within the middle 80%, which is all that a round launcher shows. */
function icon(corner: number): string {
  const card = (turn: number, shape: string, ink: string) =>
    `<g transform="rotate(${turn} 256 470)">
      <rect x="166" y="126" width="180" height="252" rx="20" fill="#fff" stroke="${FELT}" stroke-width="6"/>
      <path d="${shape}" fill="${ink}" transform="translate(256 252) scale(1.2)"/></g>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">
    <rect width="512" height="512" rx="${corner}" fill="#15714a"/>
    ${card(-13, SUIT_SHAPES.s, "#16181d")}${card(10, SUIT_SHAPES.h, "#c8102e")}</svg>`;
}

const manifest = () => ({
  name: t("app-name"),
  short_name: t("app-name"),
  description: t("app-description"),
  lang: t("locale"),
  dir: t("app-direction"),
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: FELT,
  theme_color: FELT,
  categories: ["games"],
  icons: ["any", "maskable"].flatMap((purpose) =>
    [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose,
    })),
  ),
});

/** The manifest and the icons. */
export function installable(): Plugin {
  return {
    name: "installable",
    apply: "build",
    async buildStart() {
      const emit = (fileName: string, source: string | Uint8Array) =>
        this.emitFile({ type: "asset", fileName, source });
      await initWasm(readPackageFile("@resvg/resvg-wasm/index_bg.wasm"));
      for (const size of SIZES) {
        const picture = new Resvg(icon(0), { fitTo: { mode: "width", value: size } });
        emit(`icon-${size}.png`, picture.render().asPng());
      }
      emit("icon.svg", icon(112));
      for (const language of LANGUAGES) {
        const name = language === "en" ? "manifest" : `manifest-${language}`;
        emit(`${name}.webmanifest`, JSON.stringify(inLanguage(language, manifest)));
      }
    },
    transformIndexHtml: () =>
      [
        { rel: "icon", href: "./icon.svg", type: "image/svg+xml" },
        { rel: "apple-touch-icon", href: "./icon-180.png" },
        { rel: "manifest", href: "./manifest.webmanifest" },
      ].map((attrs) => ({ tag: "link", attrs, injectTo: "head" })),
  };
}
