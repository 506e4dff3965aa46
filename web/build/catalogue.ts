// Compiles the Fluent catalogue to the data that src/words/format.ts reads.
import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as fluent from "@fluent/syntax";
import {
  addWords,
  type Pattern,
  type Placeable,
  textOf,
  type Value,
  type Words,
} from "../src/words/format.ts";
import { translation } from "../src/words/language.ts";
import { webFolder } from "./files.ts";

export const WORDS = join(webFolder, "../src/solitaire/words");
export const LANGUAGES = globSync("*/common.ftl", { cwd: WORDS }).map(dirname).sort();
export const TRANSLATED = LANGUAGES.filter((language) => language !== "en");

/** Every message, and every attribute as `id.name`. */
export function readCatalogue(language = "en"): Words {
  const words: Words = {};
  for (const file of globSync(join(WORDS, language, "**/*.ftl")).sort()) {
    for (const entry of fluent.parse(readFileSync(file, "utf8"), {}).body) {
      if (entry instanceof fluent.Junk) throw new Error(`${file} is not Fluent: ${entry.content}`);
      if (!(entry instanceof fluent.Message)) continue;
      if (entry.value) words[entry.id.name] = patternOf(entry.value);
      for (const { id, value } of entry.attributes) {
        words[`${entry.id.name}.${id.name}`] = patternOf(value);
      }
    }
  }
  return words;
}

/** The text of a message, for the files that the build writes. */
export function t(id: string, values?: Record<string, Value>): string {
  forThePage();
  return textOf({ ...values, $: id });
}

/** Whatever is worded meanwhile is in this language. */
export function inLanguage<Result>(language: string, work: () => Result): Result {
  const before = translation.words;
  translation.words = forThePage().catalogueOf(language);
  try {
    return work();
  } finally {
    translation.words = before;
  }
}

/** The page's code names these itself, so they keep their ids, and come with every visit. */
export const ALWAYS = ["locale", "card", "card-unseen", "rank", "suit", "seat"];

function shortened() {
  const words = readCatalogue();
  addWords(words);
  const stemOf = (id: string) => id.replace(/\..*/, "");
  const stems = [...new Set(Object.keys(words).map(stemOf))];
  const short = new Map(stems.map((id, at) => [id, ALWAYS.includes(id) ? id : at.toString(36)]));
  const shortId = (id: string) => {
    if (!short.has(stemOf(id))) throw new Error(`The catalogue lacks ${id}`);
    return id.replace(/^[^.]+/, (stem) => short.get(stem) as string);
  };
  const catalogues: Record<string, Words> = { en: words };
  const catalogueOf = (language: string) => (catalogues[language] ??= readCatalogue(language));
  /** These messages with their attributes, or else every one. */
  const pack = (ids = stems, language = "en"): Words => {
    const wanted = new Set(ids);
    const kept = Object.entries(catalogueOf(language)).filter(([id]) => wanted.has(stemOf(id)));
    return Object.fromEntries(kept.map(([id, pattern]) => [shortId(id), pattern]));
  };
  return { shortId, pack, catalogueOf };
}

let catalogue: ReturnType<typeof shortened> | undefined;

/** The catalogue with ids of a letter or two, since those are fetched with every use. */
export const forThePage = () => (catalogue ??= shortened());

export function forgetCatalogue(): void {
  catalogue = undefined;
}

function patternOf({ elements }: fluent.Pattern): Pattern {
  const parts = elements.map((element) => {
    if (element instanceof fluent.TextElement) return element.value;
    const { expression } = element;
    if (expression instanceof fluent.StringLiteral) return expression.parse().value;
    return placeableOf(expression);
  });
  return parts.every((part) => typeof part === "string") ? parts.join("") : parts;
}

function placeableOf(expression?: fluent.Expression): Placeable {
  if (expression instanceof fluent.VariableReference) return [expression.id.name];
  if (expression instanceof fluent.FunctionReference) {
    const { positional, named } = expression.arguments;
    const [name, argument] = [expression.id.name, placeableOf(positional[0])];
    const options = named.map((option) => [option.name.name, option.value.parse().value]);
    return named.length ? [name, argument, Object.fromEntries(options)] : [name, argument];
  }
  if (expression instanceof fluent.SelectExpression) {
    const keyOf = ({ key }: fluent.Variant) =>
      key instanceof fluent.Identifier ? key.name : key.value;
    const variants = expression.variants.map((each) => [keyOf(each), patternOf(each.value)]);
    const usual = expression.variants.find((each) => each.default) as fluent.Variant;
    return [placeableOf(expression.selector), Object.fromEntries(variants), keyOf(usual)];
  }
  throw new Error(`The page can't word a ${expression?.type}: see docs/words.md`);
}
