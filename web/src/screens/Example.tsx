import { useMemo } from "preact/hooks";
import { ask } from "../engine/engine.ts";
import type { Rules, View } from "../engine/types.ts";
import { Picture } from "./Picture.tsx";

interface ExampleProps {
  game: string;
  deal: number;
  rules?: Rules;
  moves?: string;
  /** A legal move to point out. */
  next?: string;
  caption: string;
}

/** A picture for a guide. The real rules play up to it, so it can't show a false position. */
export function Example({ game, deal, rules = {}, moves = "", next, caption }: ExampleProps) {
  const view = useMemo(() => ask<View>("study.picture", game, rules, deal, moves), []);
  const picks = view.moves?.find(({ move }) => move === next)?.picks;
  return (
    <figure>
      <Picture view={view} picks={picks} label="An example on the table" kind="cropped" />
      <figcaption class="quiet small">{caption}</figcaption>
    </figure>
  );
}
