// One card, or any other piece. Its outer element jumps straight to where the card belongs, and takes the input; only
// the body within glides. So a tap during an animation finds the card that the rules have there.
import { afterPaint, div, translation } from "./dom.ts";
import { CARD_SHAPE, type FaceStyle } from "./faces.ts";
import type { Art, Point } from "./layout.ts";

const GLIDE = { duration: 220, easing: "cubic-bezier(.2,.7,.3,1)", fill: "backwards" } as const;
const ALOFT = 100;
const STILL = { x: 0, y: 0 };

const narrowing = (...widths: number[]) =>
  widths.map((width) => ({ transform: `scaleX(${width})` }));

export class Card {
  readonly element = div("card");
  readonly body = div("body", this.element);
  private readonly back = div("back", this.body);
  private face: HTMLElement | undefined;
  private drawn = "";
  private inPile = "";
  private level = 0;
  private width = 0;
  private flight: { from: Point; to?: Point; animation: Animation } | undefined;
  private flip: Animation | undefined;
  private held: Point | undefined;
  /** On the board. */
  at: Point = { x: Number.NaN, y: Number.NaN };
  pile = "";
  inSight = false;

  constructor(
    readonly id: number,
    private readonly art: Art,
  ) {}

  /** A face-down card has no face in the page at all. A delay of null means no animation. */
  show(card: string | undefined, style: FaceStyle, delay: number | null): void {
    const wanted = card ? card + style : "";
    if (wanted === this.drawn) return;
    const turned = !card || !this.face;
    this.drawn = wanted;
    this.face?.remove();
    this.face = card ? this.body.appendChild(this.art.draw(card, style)) : undefined;
    this.element.classList.toggle("up", Boolean(card));
    if (turned) this.turn(delay);
  }

  /** Shows it turning to the side that is up. */
  turn(delay: number | null): void {
    this.flip?.cancel();
    this.flip = undefined;
    if (delay === null) return;
    // It ends with the glide, so that the browser tidies up after both in one frame.
    const timing = { duration: GLIDE.duration, delay, fill: "backwards" } as const;
    this.flip = this.back.animate(this.face ? narrowing(1, 0, 0) : narrowing(0, 1, 1), timing);
    this.face?.animate(narrowing(0, 0, 1), timing);
  }

  place(
    { width, ...at }: Point & { width: number },
    inPile: Point,
    level: number,
    delay: number | null,
  ): void {
    const transform = translation(inPile.x, inPile.y);
    if (transform !== this.inPile) this.element.style.transform = this.inPile = transform;
    const moved = at.x !== this.at.x || at.y !== this.at.y;
    const seen = moved || this.held || this.flight?.to ? this.seenAt() : undefined;
    const scale = (this.width || width) / width;
    [this.at, this.width] = [at, width];
    if (level !== this.level) {
      this.level = level;
      this.raise(this.flight ? ALOFT : 0);
    }
    if (delay === null) this.land();
    else if (seen) this.glideFrom(seen, delay, scale);
  }

  /** Follows the pointer, by an offset from where the card belongs. */
  hold(offset: Point): void {
    if (!this.held) {
      this.land();
      this.raise(2 * ALOFT);
      this.element.classList.add("held");
    }
    this.held = offset;
    this.body.style.transform = translation(offset.x, offset.y);
  }

  /** Glides ahead of the rules. Only its body moves, which asks the browser to paint nothing. */
  setOff(towards: Point): void {
    const [seen, { x, y }] = [this.seenAt(), this.at];
    const [from, to] = [
      { x: seen.x - x, y: seen.y - y },
      { x: towards.x - x, y: towards.y - y },
    ];
    const steps = [from, to].map((offset) => ({ transform: translation(offset.x, offset.y) }));
    this.flight?.animation.cancel();
    const animation = this.body.animate(steps, { ...GLIDE, fill: "forwards" });
    this.flight = { from, to, animation };
    afterPaint(() => this.flight?.animation === animation && this.raise(ALOFT));
  }

  shake(): void {
    const steps = [0, -4, 4, -3, 2, 0].map((across) => ({ transform: translation(across, 0) }));
    if (!this.flight) this.body.animate(steps, GLIDE.duration);
  }

  letGo(glide: boolean): void {
    if (!this.held) return;
    if (glide) this.glideFrom(this.seenAt(), 0);
    else this.land();
  }

  /** A card that has changed its size was seen at `scale`, and grows or shrinks on the way. */
  glideFrom(seen: Point, delay: number, scale = 1): void {
    this.land();
    const from = { x: seen.x - this.at.x, y: seen.y - this.at.y };
    if (!from.x && !from.y) return;
    const inset = ((scale - 1) * this.width) / 2;
    const transform = `${translation(from.x + inset, from.y + inset * CARD_SHAPE)} scale(${scale})`;
    const steps = [{ transform }, { transform: "none" }];
    const animation = this.body.animate(steps, { ...GLIDE, delay });
    animation.onfinish = () => this.land();
    this.flight = { from, animation };
    this.raise(ALOFT);
  }

  private land(): void {
    if (!this.flight && !this.held) return;
    this.flight?.animation.cancel();
    this.flight = this.held = undefined;
    this.body.style.transform = "";
    this.element.classList.remove("held");
    this.raise(0);
  }

  raise(height: number): void {
    this.element.style.zIndex = String(this.level + height);
  }

  /** Worked out rather than measured, which would force a layout. */
  private seenAt(): Point {
    const done = this.flight?.animation.effect?.getComputedTiming().progress ?? 1;
    const { from = STILL, to = STILL } = this.flight ?? {};
    const along = (axis: "x" | "y") => from[axis] + (to[axis] - from[axis]) * done;
    const offset = this.held ?? { x: along("x"), y: along("y") };
    return { x: this.at.x + offset.x, y: this.at.y + offset.y };
  }
}
