// Each language's files: the words for the first move, those of each game, and all of them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin, Rolldown } from "vite";
import type { Guide } from "../src/games/guides.ts";
import { worded } from "../src/words/format.ts";
import type { Translation } from "../src/words/language.ts";
import { ALWAYS, forThePage, inLanguage, LANGUAGES, TRANSLATED, t, WORDS } from "./catalogue.ts";
import { shipped } from "./engine.ts";
import { digest, webFolder } from "./files.ts";
import { compileGuide } from "./guides.ts";
import { shapesOf } from "./letters.ts";
import { saidIn } from "./words.ts";

export function guideIn(language: string, game: string): Guide {
  const file = join(WORDS, language, "guides", `${game}.md`);
  return compileGuide(readFileSync(file, "utf8").replaceAll("\r", ""), file);
}

/** What boot.ts may have to say, in the language that is in use. */
export function bootWords(): Record<string, string> {
  const source = readFileSync(join(webFolder, "src/boot.ts"), "utf8");
  return Object.fromEntries(
    [...source.matchAll(/\bt\("(.*?)"\)/g)].map(([, id = ""]) => [id, t(id)]),
  );
}

/** The messages of the code that comes with every visit, and of any game's look. */
function firstIds(bundle: Rolldown.OutputBundle): string[] {
  const chunks = Object.values(bundle).filter((each) => each.type === "chunk");
  const needed = new Set(chunks.filter(({ isEntry }) => isEntry));
  for (const { imports } of needed)
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  const modules = [...needed].flatMap(({ moduleIds }) => moduleIds);
  const isFirst = (file: string) => modules.includes(file) || file.includes("/src/games/");
  return [...saidIn].flatMap(([file, ids]) => (isFirst(file) ? ids : []));
}

function partsOf(language: string, ids: string[]): Record<string, Translation> {
  const { packs, starters, shelf } = shipped();
  const games = shelf.flatMap((family) => family.games.map(({ name }) => name));
  const pack = (wanted?: string[]) => forThePage().pack(wanted, language);
  const opening = inLanguage(language, () => ({
    starters: worded(structuredClone(starters)),
    letters: shapesOf(t("court-letters")),
    boot: bootWords(),
  }));
  const first = [...ALWAYS, ...ids, ...(packs.table?.ids ?? [])];
  const guides = Object.fromEntries(games.map((game) => [game, guideIn(language, game)]));
  const parts: Record<string, Translation> = {
    first: { ...opening, games, words: pack(first) },
    all: { ...opening, guides, words: pack() },
  };
  for (const game of games.filter((name) => packs[name])) {
    const own = [
      ...(packs[game]?.ids ?? []),
      ...(packs[game]?.sharing ? (packs.common?.ids ?? []) : []),
    ];
    parts[game] = { words: pack(own.filter((id) => !first.includes(id))) };
  }
  return parts;
}

/** Their names share one digest, so that a visit in English needs no list of them. */
export const release = { digest: "" };

export function translations(): Plugin {
  return {
    name: "translations",
    resolveId: (id) => (id === "virtual:languages" ? `\0${id}` : null),
    load(id) {
      if (id !== "\0virtual:languages") return null;
      const names = LANGUAGES.map((code) => [code, inLanguage(code, () => t("language-name"))]);
      return `export default ${JSON.stringify(Object.fromEntries(names))};`;
    },
    generateBundle(_, bundle) {
      const ids = firstIds(bundle);
      const files = TRANSLATED.flatMap((language) =>
        Object.entries(partsOf(language, ids)).map(
          ([part, content]) => [`${language}-${part}`, JSON.stringify(content)] as const,
        ),
      );
      release.digest = digest(files.join());
      for (const [name, source] of files)
        this.emitFile({
          type: "asset",
          fileName: `assets/words-${name}-${release.digest}.json`,
          source,
        });
    },
  };
}
