// A page for each game in each language. Each is the game's own page, with a head and an article
// that need no script. `solitaire export --url` adds what needs the site's address.
import type { Plugin } from "vite";
import type { Guide } from "../src/games/guides.ts";
import { textOf } from "../src/words/format.ts";
import { inLanguage, LANGUAGES, t } from "./catalogue.ts";
import { shipped, thumbnails } from "./engine.ts";
import { digest } from "./files.ts";
import { escaped, inWords } from "./head.ts";
import { PREVIEW, previewOf } from "./previews.ts";
import type { Shelved } from "./shelf.ts";
import { guideIn } from "./translations.ts";

type Game = Shelved["games"][number];

/** For a reader with no scripts. The game hides the article once it has dealt, as How to play says the same. */
const STYLE = `html,body{height:auto;overflow:visible;user-select:text;background:#fff;color:#18201c}
body{position:static;display:block;max-width:42rem;margin:auto;padding:16px}
#app{display:none}#boot{position:static;max-width:none;background:#eef1ef}
#about{position:static;color:inherit;text-align:start;pointer-events:auto}#about>:nth-child(n){display:revert}
#about :is(h1,h2,h3,p,ul,table){margin:.8em 0}#about h1{font-size:1.8rem}#about h2{font-size:1.3rem}
#about ul{padding-inline-start:1.2em;list-style:disc}#about img{width:100%;height:auto;border-radius:12px}
#about :is(th,td){padding:2px 8px;text-align:start}#about a{color:#11683f;display:inline-block;padding:6px}`;

const tag = (name: string, text: string) => `<${name}>${escaped(text)}</${name}>`;
const folderOf = (language: string, game?: Game) =>
  (language === "en" ? "" : `${language}/`) + (game ? `${game.name}/` : "");

function guideAsHtml({ sections, controls, questions, isDescribed }: Guide, game: Game): string {
  const list = (lines: string[]) => `<ul>${lines.map((line) => tag("li", line)).join("")}</ul>`;
  const extras: Record<string, string> = {
    rules: isDescribed ? list((game.book ?? []).map(textOf)) : "",
    controls: controls.length ? list(controls) : "",
    questions: questions
      .map(([ask = "", answer = ""]) => tag("h3", ask) + tag("p", answer))
      .join(""),
  };
  const parts = sections.map(({ id = "", title, blocks }) => {
    const body = (extras[id] ?? "") + blocks.filter((block) => typeof block === "string").join("");
    return body && (title ? tag("h2", title) : "") + body;
  });
  return parts.join("");
}

function articleOf(language: string, game: Game | undefined, games: Game[], root: string): string {
  const link = (folder: string, text: string, more = "") =>
    `<a href="${root}${folder}"${more}>${escaped(text)}</a>`;
  const others = games.map((each) => link(folderOf(language, each), textOf(each.title)));
  const versions = LANGUAGES.filter((code) => code !== language).map((code) =>
    link(
      folderOf(code, game),
      inLanguage(code, () => t("language-name")),
      ` lang="${code}"`,
    ),
  );
  const body = game
    ? tag("h1", textOf(game.title)) + guideAsHtml(guideIn(language, game.name), game)
    : tag("h1", t("app-name")) + tag("p", t("page-home-about"));
  const lists = `${tag("h2", t("page-games"))}<p>${others.join(" ")}</p><p>${versions.join(" ")}</p>`;
  return `<article id="about">${body}${lists}</article>`;
}

function headOf(game: Game | undefined, preview: string): string {
  const title = game ? t("page-title", { title: game.title }) : t("page-home-title");
  const about = game
    ? t("page-description", { title: game.title, line: game.line })
    : t("page-home-about");
  const facts = {
    title,
    description: about,
    image: preview,
    "image:width": `${PREVIEW.width}`,
    "image:height": `${PREVIEW.height}`,
  };
  return [
    tag("title", title),
    `<meta name="description" content="${escaped(about)}">`,
    ...Object.entries(facts).map(
      ([name, value]) => `<meta property="og:${name}" content="${escaped(value)}">`,
    ),
    '<meta name="twitter:card" content="summary_large_image">',
  ].join("");
}

export function pages(): Plugin {
  return {
    name: "pages",
    apply: "build",
    generateBundle: {
      order: "post",
      async handler(_, bundle) {
        const emit = (fileName: string, source: string | Uint8Array) => {
          this.emitFile({ type: "asset", fileName, source });
          return fileName;
        };
        const home = bundle["index.html"];
        if (home?.type !== "asset") return this.error("The pages need index.html");
        const template = String(home.source).replace(/>\s+</g, "><");
        const games = shipped().shelf.flatMap((family) => family.games);
        const style = emit(`assets/reading-${digest(STYLE)}.css`, STYLE);
        const previews = new Map<string, string>();
        for (const [name, thumbnail] of await thumbnails()) {
          const hash = digest(JSON.stringify(thumbnail));
          previews.set(name, emit(`assets/preview-${name}-${hash}.png`, previewOf(thumbnail)));
        }
        for (const language of LANGUAGES) {
          for (const game of [undefined, ...games]) {
            const folder = folderOf(language, game);
            const root = folder.replace(/[^/]+/g, "..") || "./";
            const preview = root + previews.get((game ?? games[0])?.name ?? "");
            const manifest = language === "en" ? "manifest." : `manifest-${language}.`;
            const html = inLanguage(language, () =>
              inWords(template)
                .replace("manifest.", manifest)
                .replaceAll('="./', `="${root}`)
                .replace(/<title>.*<\/title>/, () => headOf(game, preview))
                .replace(
                  "</head>",
                  `<noscript><link rel="stylesheet" href="${root}${style}"></noscript></head>`,
                )
                .replace("<script>", () => `${articleOf(language, game, games, root)}<script>`),
            );
            if (folder) emit(`${folder}index.html`, html);
            else home.source = html;
          }
        }
      },
    },
  };
}
