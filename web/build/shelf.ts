// What the picker shows of each game, made ahead so that it needs no game's code.
import { join } from "node:path";
import { type Plugin, runnerImport } from "vite";
import type { Look } from "../src/board/layout.ts";
import type { View } from "../src/engine/types.ts";
import type { Thumbnail } from "../src/screens/thumbnail.ts";
import { type Message, worded } from "../src/words/format.ts";
import { forThePage } from "./catalogue.ts";
import { courts } from "./courts.ts";
import { webFolder } from "./files.ts";
import { thumbnailOf } from "./thumbnails.ts";
import { words } from "./words.ts";

/** As shelf.py gives it. Each `book` is a described patience's rules. */
export interface Shelved {
  games: {
    name: string;
    title: Message;
    line: Message;
    piece: string;
    view: View;
    book?: Message[];
  }[];
}

const unstyled: Plugin = {
  name: "unstyled",
  enforce: "pre",
  resolveId: (id) => (id.endsWith(".css") ? "\0unstyled" : null),
  load: (id) => (id === "\0unstyled" ? "" : null),
};

async function looksOf(games: string[]): Promise<Map<string, Look>> {
  // A layout needs nothing of a browser, but a module beside it may ask this as it loads.
  globalThis.matchMedia ??= () => ({ matches: false }) as MediaQueryList;
  const config = {
    root: webFolder,
    define: { GAMES: games },
    plugins: [unstyled, words(), courts()],
  };
  const file = join(webFolder, "build/looks.ts");
  return (await runnerImport<{ looks: Map<string, Look> }>(file, config)).module.looks;
}

export async function thumbnailsOf(families: Shelved[]): Promise<Map<string, Thumbnail>> {
  forThePage();
  const games = worded(structuredClone(families)).flatMap((family) => family.games);
  const looks = await looksOf(games.map(({ name }) => name));
  return new Map(
    games.map(({ name, view, piece }) => [name, thumbnailOf(view, looks.get(name) as Look, piece)]),
  );
}

/** A module that words the shelf as it loads, in the player's language. */
export function shelfModule(families: Shelved[], thumbnails: Map<string, Thumbnail>): string {
  const { shortId, pack } = forThePage();
  const ids: string[] = [];
  const shelf = families.map((family) => ({
    ...family,
    games: family.games.map(({ piece, view, book, ...game }) => ({
      ...game,
      thumbnail: thumbnails.get(game.name),
    })),
  }));
  const json = JSON.stringify(shelf, (key, value) => {
    if (key !== "$") return value;
    ids.push(value.replace(/\..*/, ""));
    return shortId(value);
  });
  return `import { addWords, worded } from "/src/words/format.ts";
    addWords(${JSON.stringify(pack(ids))});
    export default worded(${json});`;
}
