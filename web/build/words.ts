import { normalizePath, type Plugin } from "vite";
import { ALWAYS, forThePage } from "./catalogue.ts";
import { webFolder } from "./files.ts";

const SOURCE = normalizePath(`${webFolder}src/`);
const CALL = /\bt\(\s*(?:"([\w-]+)"(\s*,)?)?/g;

/** The messages of each module that has been built. */
export const saidIn = new Map<string, string[]>();

/** Gives each module the messages that it says, so that they are fetched only with it. */
export function words(): Plugin {
  return {
    name: "words",
    transform(code, file) {
      if (!file.startsWith(SOURCE) || !/\.tsx?$/.test(file)) return;
      const { shortId, pack } = forThePage();
      const ids: string[] = [];
      const calling = code.replace(CALL, (_, id: string | undefined, comma = "") => {
        if (!id) return this.error("Write the id out in each call of t, for the build to find");
        if (!comma && typeof pack([id])[shortId(id)] !== "string") this.error(`${id} needs values`);
        ids.push(id);
        return `t("${shortId(id)}"${comma}`;
      });
      if (file.endsWith("/words/format.ts"))
        return `${calling};addWords(${JSON.stringify(pack(ALWAYS))})`;
      if (!ids.length) return;
      saidIn.set(file, ids);
      const adding = `addWords(${JSON.stringify(pack(ids))});`;
      return `import { addWords } from "/src/words/format.ts";${adding}${calling}`;
    },
  };
}
