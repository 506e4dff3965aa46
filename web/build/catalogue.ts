// Compiles the Fluent catalogue to the data that src/words/format.ts reads.
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as fluent from "@fluent/syntax";
import type { Pattern, Placeable, Words } from "../src/words/format.ts";
import { webFolder } from "./files.ts";

export const catalogueFiles = () => globSync(join(webFolder, "../src/solitaire/words/en/**/*.ftl"));

/** Every message, and every attribute as `id.name`. */
export function readCatalogue(): Words {
  const words: Words = {};
  for (const file of catalogueFiles()) {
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

/** These messages with their attributes, and no others. */
export function only(words: Words, ids: Iterable<string>): Words {
  const wanted = new Set(ids);
  const kept = Object.entries(words).filter(([id]) => wanted.has(id.replace(/\..*/, "")));
  return Object.fromEntries(kept);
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
