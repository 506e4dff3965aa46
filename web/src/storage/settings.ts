// Settings live in localStorage, so that the very first paint can use them.
import { computed, signal } from "@preact/signals";
import { t } from "../words/format.ts";
import { warn } from "../words/notices.ts";
import { isObject, keepLocal, parsed, readLocal, writeLocal } from "./local.ts";

const FORMAT = 1;
const KEY = "settings";

/** The first of each is the default. */
export const CHOICES = {
  theme: ["auto", "light", "dark"],
  table: ["green", "blue", "wine", "slate", "walnut", "contrast"],
  face: ["classic", "big", "simple"],
  back: ["blue", "red", "green", "violet", "ink"],
  pace: ["steady", "brisk", "instant"],
  sort: ["auto", "suit", "rank"],
  deals: ["winnable", "easy", "medium", "hard", "any"],
} as const;

const SWITCHES = {
  leftHanded: false,
  stockBottom: false,
  highFirst: false,
  localLetters: false,
  oneTap: false,
  pickUp: false,
  safeHome: false,
  largePrint: false,
  fourColour: false,
  highlightFree: true,
  sounds: false,
  haptics: true,
  hideClock: false,
  hideScore: false,
  bank: false,
  letterKeys: true,
  wholeHints: false,
  fairHints: false,
  alwaysOutlook: false,
  showChance: false,
};

export type Switch = keyof typeof SWITCHES;
export type Choice = keyof typeof CHOICES;
export type Settings = typeof SWITCHES & { [Name in Choice]: (typeof CHOICES)[Name][number] };

function read(): Record<string, unknown> {
  const text = readLocal(KEY);
  const found = parsed(text);
  if (isObject(found)) return found;
  if (text !== null) {
    keepLocal(KEY);
    warn(t("store-settings-damaged"));
  }
  return {};
}

/** Only what the player has chosen. Names and values from a newer release stay in it untouched. */
export const chosen = signal(read());

const contrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");
const wantsContrast = signal(contrast.matches);
contrast.addEventListener("change", () => {
  wantsContrast.value = contrast.matches;
});

export const settings = computed(() => {
  const all: Record<string, unknown> = {};
  for (const [name, usual] of Object.entries(SWITCHES)) {
    all[name] = typeof chosen.value[name] === "boolean" ? chosen.value[name] : usual;
  }
  for (const [name, values] of Object.entries(CHOICES)) {
    all[name] = values.find((value) => value === chosen.value[name]) ?? values[0];
  }
  // Until taps played plain moves, that is what turning off `oneTap` chose.
  all.pickUp = !all.oneTap && (chosen.value.pickUp ?? chosen.value.oneTap === false) === true;
  if (wantsContrast.value && all.table !== chosen.value.table) all.table = "contrast";
  return all as Settings;
});

/** For a switch whose default is up to the game or the screen: the first of these that is chosen. */
export const chosenOr = (usual: boolean, ...names: string[]) =>
  names.map((name) => chosen.value[name]).find((value) => typeof value === "boolean") ?? usual;

export function choose(changes: Record<string, unknown>): void {
  chosen.value = { format: FORMAT, ...chosen.value, ...changes };
  if (!writeLocal(KEY, JSON.stringify(chosen.value))) {
    warn(t("store-settings-refused"));
  }
}

addEventListener("storage", ({ key }) => {
  if (key?.endsWith(KEY)) chosen.value = read();
});
