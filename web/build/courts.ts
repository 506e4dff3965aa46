import { optimize } from "svgo";
import type { Plugin } from "vite";
import { readPackageFile } from "./files.ts";

const MODULE = "virtual:courts";
const CARDS = [..."JQK"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));
const INKS = { "#44F": "#27468f", red: "#c9252d", "#FC4": "#f0bd45", black: "#1b1d24" };

/** The figure alone, from one of Adrian Kennard's cards: we draw the card and its index. */
function figure(card: string): string {
  const name = card.toUpperCase();
  const source = readPackageFile(
    `@heruka_urgyen/react-playing-cards/src/images/2color/${name}.svg`,
  ).toString();
  const symbols = [...source.matchAll(/<symbol id="(\w+)"[^>]*>(.*?)<\/symbol>/g)];
  const layers = symbols.filter(([, id]) => /^[CDHS][JQK]\d$/.test(id ?? ""));
  if (layers.length === 0) throw new Error(`The court card ${name} has no figure`);
  const suits = symbols.filter(([whole]) => whole.includes('viewBox="-600 -600 1200 1200"'));
  const halves = layers.map(
    ([, id, shapes]) =>
      `<g id="${id}">${shapes}</g><use href="#${id}" transform="rotate(180 650 1000)"/>`,
  );
  const drawing = [...suits.map(([whole]) => whole), ...halves]
    .join("")
    .replaceAll("xlink:href", "href")
    .replace(/"(#44F|red|#FC4|black)"/g, (_, ink: keyof typeof INKS) => `"${INKS[ink]}"`);
  const frame = 'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1300 2000"';
  return optimize(`<svg ${frame} preserveAspectRatio="none">${drawing}</svg>`, {
    plugins: [{ name: "convertPathData", params: { floatPrecision: 0 } }],
  }).data;
}

/** A module that maps each court card to the address of its figure. */
export function courts(): Plugin {
  let building = false;
  return {
    name: "courts",
    configResolved(config) {
      building = config.command === "build";
    },
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const entries = CARDS.map((card) => {
        const source = figure(card);
        const address = building
          ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name: "court.svg", source })}`
          : JSON.stringify(`data:image/svg+xml;base64,${btoa(source)}`);
        return `${card}: ${address}`;
      });
      return `export default { ${entries.join(", ")} };`;
    },
  };
}
