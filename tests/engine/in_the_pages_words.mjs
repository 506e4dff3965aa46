// Reads the engine's data as JSON, and prints it as the page words it.
import { readFileSync } from "node:fs";
import { readCatalogue } from "../../web/build/catalogue.ts";
import { addWords, worded } from "../../web/src/words/format.ts";

addWords(readCatalogue());
console.log(JSON.stringify(worded(JSON.parse(readFileSync(0, "utf8")))));
