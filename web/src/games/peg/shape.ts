// The board's geometry, in steps from one hole to the next, with the origin in its middle.
import type { Box, Point } from "../../board/layout.ts";

export interface Hole extends Point {
  name: string;
}

export interface Shape {
  holes: Hole[];
  /** The step from one row to the next, down a column. */
  down: Point;
  /** The wood's outline, at some distance in from its edge, as an SVG path. */
  outline(inset: number): string;
  bounds: Box;
}

const RADIUS = 3.98;
const ROW = Math.sqrt(3) / 2;
/** How far the triangle's wood reaches beyond its outer holes. */
const BORDER = 0.86;
const CORNERS = [
  { x: 0, y: (-8 * ROW) / 3 },
  { x: 2, y: (4 * ROW) / 3 },
  { x: -2, y: (4 * ROW) / 3 },
];

function circle(inset: number): string {
  const r = RADIUS - inset;
  return `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

function roundedTriangle(inset: number): string {
  const r = BORDER - inset;
  const arcs = CORNERS.map(({ x, y }, corner) => {
    const [from, to] = [-150, -30].map((degrees) => {
      const angle = ((degrees + 120 * corner) * Math.PI) / 180;
      return `${x + r * Math.cos(angle)} ${y + r * Math.sin(angle)}`;
    });
    return `${from}A${r} ${r} 0 0 1 ${to}`;
  });
  return `M${arcs.join("L")}z`;
}

export function shapeOf(names: string[], isTriangle: boolean): Shape {
  const down = isTriangle ? { x: -0.5, y: ROW } : { x: 0, y: 1 };
  const first = isTriangle ? (CORNERS[0] as Point) : { x: -3, y: -3 };
  const holes = names.map((name) => {
    const [column, row] = ["abcdefg".indexOf(name.charAt(0)), Number(name.charAt(1)) - 1];
    return { name, x: first.x + column + row * down.x, y: first.y + row * down.y };
  });
  const bounds = isTriangle
    ? { x: -2 - BORDER, y: first.y - BORDER, width: 4 + 2 * BORDER, height: 4 * ROW + 2 * BORDER }
    : { x: -RADIUS, y: -RADIUS, width: 2 * RADIUS, height: 2 * RADIUS };
  return { holes, down, bounds, outline: isTriangle ? roundedTriangle : circle };
}
