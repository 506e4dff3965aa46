// Paints a game's table in miniature, from what build/thumbnails.ts kept of its layout.
import { RANK_SHAPES, SUIT_SHAPES, type Suit } from "../board/glyphs.ts";

export const THUMBNAIL = { width: 240, height: 190 };

export interface Thumbnail {
  /** "card", "tile" or "peg". */
  piece: string;
  /** From the bottom up. Each is a piece's face, or "back", an empty "place" or a round "board". */
  marks: [mark: string, x: number, y: number, width: number, height: number][];
}

const [EDGE, PLACE, WOOD, MARBLE] = ["#0007", "#0004", "#c9975c", "#2f6fc4"];
const TILE = { side: "#b99c62", inks: ["#1d7a46", "#c0262d", "#27468f"] };

export interface Pen {
  /** Whatever follows is drawn from there, at that scale. */
  moveTo(x: number, y: number, scale: number): void;
  slab(colour: string, x: number, y: number, width: number, height: number, corner: number): void;
  glyph(
    colour: string,
    how: "fill" | "stroke",
    shape: string,
    x: number,
    y: number,
    scale: number,
  ): void;
}

export function drawThumbnail(
  { piece, marks }: Thumbnail,
  { paper, back, red, black }: Record<"paper" | "back" | "red" | "black", string>,
  { moveTo, slab, glyph }: Pen,
): void {
  const disc = (colour: string, x: number, y: number, radius: number) =>
    slab(colour, x - radius, y - radius, 2 * radius, 2 * radius, radius);
  for (const [mark, x, y, width, height] of marks) {
    // Each is drawn 100 wide.
    const [high, line] = [(100 * height) / width, 90 / width];
    moveTo(x, y, width / 100);
    if (mark === "board") {
      disc(piece === "peg" ? WOOD : EDGE, 50, 50, 50);
    } else if (piece === "peg") {
      disc(mark === "place" ? EDGE : MARBLE, 50, 50, mark === "place" ? 24 : 42);
      if (mark !== "place") disc("#fff9", 37, 35, 11);
    } else if (mark === "place") {
      slab(PLACE, 0, 0, 100, high, 12);
    } else if (piece === "tile") {
      slab(EDGE, -line, -line, 116 + line, high + 16 + line, 16);
      slab(TILE.side, 0, 0, 110, high + 10, 14);
      slab(paper, 0, 0, 96, high - 4, 14);
      const ink = TILE.inks[Number.parseInt(mark, 36) % 3] ?? black;
      slab(ink, 28, high / 2 - 26, 40, 48, mark.charCodeAt(0) % 2 ? 20 : 6);
    } else {
      slab(EDGE, -line, -line, 100 + 2 * line, high + 2 * line, 12 + line);
      slab(paper, 0, 0, 100, high, 12);
      if (mark === "back") {
        slab(back, 6, 6, 88, high - 12, 7);
        continue;
      }
      const [[, rank] = [0, ""], suit] = [RANK_SHAPES[mark.charAt(0)], mark.charAt(1) as Suit];
      const ink = "dh".includes(suit) ? red : black;
      glyph(ink, "stroke", rank, 12, 10, 1.5);
      glyph(ink, "fill", SUIT_SHAPES[suit], 75, 25, 0.34);
      glyph(ink, "fill", SUIT_SHAPES[suit], 50, 92, 0.64);
    }
  }
}

const paths: Record<string, Path2D> = {};

export function paint(canvas: HTMLCanvasElement, thumbnail: Thumbnail): void {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const style = getComputedStyle(document.documentElement);
  const ink = (name: string) => style.getPropertyValue(`--${name}`);
  const inks = { paper: ink("card"), back: ink("back"), red: ink("red"), black: ink("black") };
  const zoom = canvas.width / THUMBNAIL.width;
  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = 3.8;
  drawThumbnail(thumbnail, inks, {
    moveTo: (x, y, scale) => pen.setTransform(zoom * scale, 0, 0, zoom * scale, zoom * x, zoom * y),
    // Older browsers lack `roundRect`.
    slab(colour, x, y, w, h, corner) {
      pen.beginPath();
      pen.moveTo(x + w / 2, y);
      pen.arcTo(x + w, y, x + w, y + h, corner);
      pen.arcTo(x + w, y + h, x, y + h, corner);
      pen.arcTo(x, y + h, x, y, corner);
      pen.arcTo(x, y, x + w, y, corner);
      pen.closePath();
      pen.fillStyle = colour;
      pen.fill();
    },
    glyph(colour, how, shape, x, y, scale) {
      pen.save();
      pen.transform(scale, 0, 0, scale, x, y);
      pen.fillStyle = pen.strokeStyle = colour;
      paths[shape] ??= new Path2D(shape);
      pen[how](paths[shape]);
      pen.restore();
    },
  });
}
