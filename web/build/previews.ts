// The picture that a chat app or a search engine shows for a game's page. It has no words.
import { Resvg } from "@resvg/resvg-wasm";
import { drawThumbnail, THUMBNAIL, type Thumbnail } from "../src/screens/thumbnail.ts";

export const PREVIEW = { width: 1200, height: 630 };
const INKS = { paper: "#fffefb", back: "#27468f", red: "#c8102e", black: "#16181d" };

export function previewOf(thumbnail: Thumbnail): Uint8Array {
  const { width, height } = PREVIEW;
  const zoom = height / THUMBNAIL.height;
  const shapes: string[] = [];
  let at = "";
  drawThumbnail(thumbnail, INKS, {
    moveTo(x, y, scale) {
      at = `translate(${x} ${y}) scale(${scale})`;
    },
    slab(colour, x, y, w, h, corner) {
      const box = `x="${x}" y="${y}" width="${w}" height="${h}" rx="${corner}"`;
      shapes.push(`<rect transform="${at}" ${box} fill="${colour}"/>`);
    },
    glyph(colour, how, shape, x, y, scale) {
      const place = `${at} translate(${x} ${y}) scale(${scale})`;
      shapes.push(`<path transform="${place}" d="${shape}" ${how}="${colour}"/>`);
    },
  });
  const table = `translate(${(width - zoom * THUMBNAIL.width) / 2}) scale(${zoom})`;
  const pen = 'fill="none" stroke-width="3.8" stroke-linecap="round" stroke-linejoin="round"';
  return new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="${width}" height="${height}" fill="#177a4d"/>
    <g transform="${table}" ${pen}>${shapes.join("")}</g></svg>`)
    .render()
    .asPng();
}
