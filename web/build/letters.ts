import { RANK_SHAPES } from "../src/board/glyphs.ts";

const B: [number, string] = [
  14,
  "M1 9.4h6.2C10.4 9.4 12 7.4 12 4.7S10.4 0 7.2 0H1v20h6.8c3.5 0 5.5-2.2 5.5-5.3S11.3 9.4 7.2 9.4",
];

/** As `RANK_SHAPES` has them, the letters that other languages' decks use. */
const SHAPES: Record<string, [number, string] | undefined> = {
  ...RANK_SHAPES,
  B,
  D: [15, "M1 0v20h4.6c5.6 0 8.7-3.8 8.7-10S11.2 0 5.6 0z"],
  V: [15, "M0 0 7.5 20 15 0"],
  R: [14, "M1 20V0h6.2c3.5 0 5.5 2.2 5.5 5.3s-2 5.4-5.5 5.4H1m6 0L13.5 20"],
  // Cyrillic.
  Т: [15, "M0 0h15M7.5 0v20"],
  В: B,
  Д: [16, "M0 20v-3.5h16V20M13.4 16.5V0H4.8c0 7.5-.7 13-2.8 16.5"],
  К: RANK_SHAPES.K,
};

/** For the ace, jack, queen and king. Undefined where they are the English ones. */
export function shapesOf(letters: string): Record<string, [number, string]> | undefined {
  if (letters === "AJQK") return undefined;
  const shapes = [..."AJQK"].map((rank, place) => {
    const shape = SHAPES[letters.charAt(place)];
    if (!shape) throw new Error(`web/build/letters.ts lacks a letter of ${letters}`);
    return [rank, shape];
  });
  return Object.fromEntries(shapes);
}
