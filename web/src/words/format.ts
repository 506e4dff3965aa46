// Puts a message into words. docs/words.md describes the catalogue and its functions.
import { translation } from "./language.ts";

/** From the engine, or from `t`: an id in the catalogue, and its values. */
export type Message = { $: string; [name: string]: Value };
export type Value = string | number | boolean | null | undefined | Message | Value[];

type Options = Record<string, string | number>;
/** What build/catalogue.ts compiles Fluent to: text, and placeables among it. */
export type Pattern = string | (string | Placeable)[];
export type Placeable =
  | [variable: string]
  | [call: string, argument: Placeable, options?: Options]
  | [selector: Placeable, variants: Record<string, Pattern>, usual: string];
export type Words = Record<string, Pattern>;

const words: Words = {};

export const addWords = (more: Words) => void Object.assign(words, more);

export const locale = () => (translation.words.locale ?? words.locale) as string;

/** A message in words. The id is always written out, so that the build can find it. */
export const t = (id: string, values?: Record<string, Value>) => textOf({ ...values, $: id });

/** Dates and numbers follow the browser's own region of the language. Digits match the cards'. */
export function region(): string {
  const isAlike = (each: string) => each.slice(0, 2) === locale().slice(0, 2);
  return `${(globalThis.document && navigator.languages.find(isAlike)) || locale()}-u-ca-gregory-nu-latn`;
}

// Intl takes longer to set up than the first deal does to draw, so it waits until it is needed.
const made: Record<string, unknown> = {};
function once<Made>(kind: string, make: () => Made): Made {
  made[kind + locale()] ??= make();
  return made[kind + locale()] as Made;
}

const pluralOf = (count: number) => once("", () => new Intl.PluralRules(locale())).select(count);

function numberText(number: number): string {
  if (/^\d{1,3}$/.test(`${number}`)) return `${number}`;
  return once("0", () => new Intl.NumberFormat(region())).format(number);
}

const items = (value: Value) => (Array.isArray(value) ? value : [value]);

const listed = (value: Value, type: Intl.ListFormatType = "conjunction") =>
  once(type, () => new Intl.ListFormat(locale(), { type })).format(items(value).map(textOf));

const joined = (value: Value, between: string) =>
  items(value).map(textOf).filter(Boolean).join(between);

const inForm =
  (messageOf: (item: never) => Message) =>
  (value: Value, { form }: Options) =>
    items(value).map((item) => {
      const message = messageOf(item as never);
      return form && message?.$ ? { ...message, $: `${message.$}.${form}` } : message;
    });

const cardOf = (card: string | null): Message =>
  card
    ? { $: "card", rank: "A23456789TJQK".indexOf(card.charAt(0)) + 1, suit: card[1] }
    : { $: "card-unseen" };

// As src/solitaire/english.py has them.
const FUNCTIONS: Record<string, (value: Value, options: Options) => Value> = {
  CARD: inForm(cardOf),
  RANK: inForm((rank) => ({ $: "rank", rank })),
  SUIT: inForm((suit) => ({ $: "suit", suit })),
  SEAT: inForm((seat) => ({ $: "seat", seat })),
  FORM: inForm((message) => message),
  CAP: (value) => textOf(value).replace(/^./, (first) => first.toLocaleUpperCase(locale())),
  OR: (value) => listed(value, "disjunction"),
  JOIN: (value, options) => joined(value, String(options.with)),
  SENTENCES: (value) => joined(value, " ").replace(/([。！？]) /g, "$1"),
  UNSTOPPED: (value) => textOf(value).replace(/[.。]$/, ""),
  NUMBER: (value, options) => new Intl.NumberFormat(region(), options).format(Number(value)),
};

export function textOf(value: Value): string {
  if (value === null || value === undefined) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") return numberText(value);
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.length === 1 ? textOf(value[0]) : listed(value);
  // A translation may ask any message for a form, such as a case, that only some have.
  const [id, own] = [value.$, translation.words];
  const pattern = own[id] ?? words[id] ?? own[id.replace(/\.[^.]+$/, "")];
  if (pattern === undefined) throw new Error(`The catalogue lacks ${value.$}`);
  return filled(pattern, value);
}

const filled = (pattern: Pattern, message: Message): string =>
  typeof pattern === "string"
    ? pattern
    : pattern
        .map((part) => (typeof part === "string" ? part : textOf(resolved(part, message))))
        .join("");

function resolved([first, second, third]: Placeable, message: Message): Value {
  if (typeof first === "string") {
    if (!second) return message[first];
    return FUNCTIONS[first]?.(resolved(second as Placeable, message), (third ?? {}) as Options);
  }
  const [value, variants] = [resolved(first, message), second as Record<string, Pattern>];
  const has = (key: string) => Object.hasOwn(variants, key);
  let key = typeof value === "number" ? `${value}` : textOf(value);
  if (typeof value === "number" && !has(key)) key = pluralOf(value);
  return filled(variants[has(key) ? key : (third as string)] as Pattern, message);
}

/** Replaces each message in the engine's data with its words. */
export function worded<Data>(data: Data): Data {
  if (typeof data !== "object" || !data) return data;
  if ("$" in data && Object.hasOwn(words, data.$ as string)) return textOf(data as Message) as Data;
  for (const key in data) data[key] = worded(data[key]);
  return data;
}
