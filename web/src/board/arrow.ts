// A move, drawn over the table.
import { div } from "./dom.ts";
import type { Box } from "./layout.ts";

/** How far the line bows, as a share of its length. */
const BOW = 0.14;
// In card widths. It stops short of each card's middle, so that both can still be read.
const SHORT = 0.2;
const HEAD = 0.26;

export class Arrow {
  private element: HTMLElement | undefined;

  constructor(private readonly table: HTMLElement) {}

  /** With no head, it joins a pair. */
  draw(from: Box | undefined, to: Box | undefined, hasHead: boolean): void {
    this.element?.remove();
    if (!from || !to) return;
    const [x, y] = [from.x + from.width / 2, from.y + from.height * 0.6];
    const [across, down] = [to.x + to.width / 2 - x, to.y + to.height * 0.6 - y];
    const length = Math.hypot(across, down);
    const [short, head] = [SHORT * to.width, Math.min(HEAD * to.width, 22)];
    const end = length - short;
    const bow = (across > 0 ? 1 : -1) * BOW * length;
    const turn = (Math.atan2(-bow, length / 2) * 180) / Math.PI;
    const shapes = [
      `<path d="M${short} 0Q${length / 2} ${bow} ${end} 0"/>`,
      hasHead &&
        `<path transform="translate(${end} 0) rotate(${turn})" d="M${-head} ${-head * 0.7}L0 0l${-head} ${head * 0.7}"/>`,
    ]
      .filter(Boolean)
      .join("");
    const laid = `translate(${x} ${y}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
    this.element = div("arrow", this.table);
    this.element.innerHTML = `<svg aria-hidden="true"><g transform="${laid}"><g class="edge">${shapes}</g>${shapes}</g></svg>`;
  }
}
