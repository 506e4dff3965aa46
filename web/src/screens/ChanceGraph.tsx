// The chance of winning over a game. Each change is coloured as the player's choice or as luck.
import type { ComponentChildren } from "preact";
import type { Review } from "../engine/types.ts";

interface GraphProps {
  review: Review | undefined;
  first: number;
  last: number;
  /** The position on the board. */
  count: number;
  /** The slider, which lies over it. */
  children: ComponentChildren;
}

export function ChanceGraph({ review, first, children, ...places }: GraphProps) {
  const [last, count] = [places.last - first, places.count - first];
  // One hand seldom moves a match's chance far, so a low one is drawn larger.
  const zoom = review?.hand && Math.max(...review.chances) <= 50 ? 2 : 1;
  const zoomed = (values: number[] = []) => values.map((value) => zoom * value);
  const [chances, chosen] = [zoomed(review?.chances), zoomed(review?.chosen)];
  const steps = (sizeOf: (place: number) => [number, number]) =>
    chances
      .map((_, place) => [place, ...sizeOf(place)] as const)
      .filter(([place, from, to]) => place > 0 && from !== to)
      .map(([place, from, to]) => `M${place} ${100 - from}V${100 - to}`)
      .join("");
  const before = (place: number) => chances[place - 1] ?? 0;
  const middle = (place: number) => before(place) + (chosen[place] ?? 0);
  const outline = chances.map((chance, place) => `H${place}V${100 - chance}`).join("");
  const at = (place: number) => ({
    left: `${(100 * place) / (last || 1)}%`,
    bottom: `${chances[place] ?? 0}%`,
  });
  return (
    <div class="graph">
      <div aria-hidden="true">
        <svg viewBox={`0 0 ${last || 1} 100`} preserveAspectRatio="none" aria-hidden="true">
          <path class="half" d={`M0 ${100 - 50 * zoom}H${last || 1}`} />
          <path class="area" d={`M0 100${outline}V100z`} />
          <path class="edge" d={`M0 ${100 - before(1)}${outline}`} />
          <path class="luck" d={steps((place) => [middle(place), chances[place] ?? 0])} />
          <path class="choice" d={steps((place) => [before(place), middle(place)])} />
        </svg>
        <i class="cursor" style={{ left: at(count).left }} />
        {review?.findings?.moments.map(({ kind, at: place }) => (
          <i
            key={`${kind} ${place}`}
            class={`mark ${kind}`}
            style={at(Math.min(place - first + 1, last))}
          />
        ))}
      </div>
      {children}
    </div>
  );
}
