// The wooden board and its tray, as SVG. look.css gives them their colours.
import type { Box, Size } from "../../board/layout.ts";
import type { Hole, Shape } from "./shape.ts";

/** Text is set large and scaled down, as browsers round tiny sizes. */
const TEXT_SCALE = 100;
const LABEL_AWAY = 0.6;

let drawings = 0;

/** Long, uneven waves. They depend on the box alone, so a board always looks the same. */
function grain({ x, y, width, height }: Box): string {
  const lines = [];
  for (let line = 0, at = y - 0.5; at < y + height + 0.5; line++) {
    const chance = Math.abs((Math.sin(line * 12.9) * 437) % 1);
    const sway = 0.3 * Math.sin(at * 0.9) + 0.12 * chance;
    const wave = `M${x} ${at}q${width * 0.3} ${sway} ${width * 0.55} ${sway / 4}t${width * 0.5} 0`;
    lines.push(`<path d="${wave}" stroke-width="${0.012 + 0.07 * chance ** 3}"/>`);
    at += 0.05 + 0.13 * chance;
  }
  return lines.join("");
}

/** A slab with an outline, and something cut into it. */
function slab(box: Box, outline: string, carving: string): string {
  const id = `wood-${drawings++}`;
  return `<svg aria-hidden="true" viewBox="${box.x} ${box.y} ${box.width} ${box.height}">
    <linearGradient id="${id}-tone" x2="0.7" y2="1">
      <stop class="lit"/><stop class="dim" offset="1"/>
    </linearGradient>
    <linearGradient id="${id}-bevel" x2="0.4" y2="1">
      <stop class="gleam"/><stop class="shade" offset="1"/>
    </linearGradient>
    <clipPath id="${id}"><path d="${outline}"/></clipPath>
    <path class="side" d="${outline}" transform="translate(0 0.09)"/>
    <path d="${outline}" fill="url(#${id}-tone)"/>
    <g clip-path="url(#${id})">
      <g class="grain">${grain(box)}</g>
      <path d="${outline}" fill="none" stroke="url(#${id}-bevel)" stroke-width="0.16"/>
    </g>${carving}</svg>`;
}

const cut = (path: string) =>
  `<path class="cut lip" d="${path}" transform="translate(0.008 0.022)"/><path class="cut" d="${path}"/>`;

/** A groove between each two neighbours, which shows the ways that pegs can jump. */
function grooves(holes: Hole[]): string {
  const areNeighbours = (one: Hole, other: Hole) =>
    one.name < other.name && Math.hypot(one.x - other.x, one.y - other.y) < 1.1;
  const from = (one: Hole) =>
    holes.filter((to) => areNeighbours(one, to)).map((to) => `M${one.x} ${one.y}L${to.x} ${to.y}`);
  return holes.flatMap(from).join("");
}

/** Each column's letter before its first hole, and likewise each row's number. */
function labels({ holes, down }: Shape): string {
  const texts = [down, { x: 1, y: 0 }].flatMap((step, part) =>
    holes
      .filter((hole) => hole === holes.find(({ name }) => name[part] === hole.name[part]))
      .map(({ name, x, y }) => {
        const [left, top] = [x - LABEL_AWAY * step.x, y - LABEL_AWAY * step.y];
        return `<text x="${left * TEXT_SCALE}" y="${top * TEXT_SCALE}">${name[part]}</text>`;
      }),
  );
  return `<g transform="scale(${1 / TEXT_SCALE})">${texts.join("")}</g>`;
}

const boards = new Map<number, string>();

export function drawBoard(shape: Shape): string {
  const { holes, bounds, outline } = shape;
  const drawing =
    boards.get(holes.length) ??
    slab(bounds, outline(0), cut(outline(0.13) + grooves(holes)) + labels(shape));
  boards.set(holes.length, drawing);
  return drawing;
}

/** In widths of a marble: the wood round the tray's channels. */
export const TRAY_RIM = 0.3;

const trays = new Map<string, string>();

/** With a channel for each row of marbles, along its longer side. */
export function drawTray({ width, height }: Size): string {
  const rounded = (x: number, y: number, across: number, down: number, r: number) =>
    `M${x + r} ${y}h${across - 2 * r}a${r} ${r} 0 0 1 ${r} ${r}v${down - 2 * r}` +
    `a${r} ${r} 0 0 1 ${-r} ${r}h${2 * r - across}a${r} ${r} 0 0 1 ${-r} ${-r}` +
    `v${2 * r - down}a${r} ${r} 0 0 1 ${r} ${-r}z`;
  const channels = Array.from({ length: Math.min(width, height) }, (_, row) =>
    width > height
      ? rounded(0.08, row + 0.08, width - 0.16, 0.84, 0.42)
      : rounded(row + 0.08, 0.08, 0.84, height - 0.16, 0.42),
  ).join("");
  const [across, down] = [width + 2 * TRAY_RIM, height + 2 * TRAY_RIM];
  const box = { x: -TRAY_RIM, y: -TRAY_RIM, width: across, height: down };
  const outline = rounded(box.x, box.y, across, down, 0.5 + TRAY_RIM);
  const carving = `<path class="channel" d="${channels}"/>${cut(channels)}`;
  const drawing = trays.get(outline) ?? slab(box, outline, carving);
  trays.set(outline, drawing);
  return drawing;
}
