// The waste and the stock laid open, as a player who had been through them would remember them.
import { useEffect, useState } from "preact/hooks";
import { RANK_SHAPES, SUIT_SHAPES, type Suit } from "../board/glyphs.ts";
import { ask, think } from "../engine/engine.ts";
import type { KnownStock as Known, Puzzle, StockCard } from "../engine/types.ts";
import type { Practice } from "../play/practice.ts";
import { batches } from "../storage/entries.ts";
import { t } from "../words/format.ts";

function Chip({ card, comes, shows, taps, draw }: StockCard & { draw(taps: number): void }) {
  const [width = 0, rank] = RANK_SHAPES[card?.charAt(0) ?? ""] ?? [];
  const suit = card?.charAt(1) as Suit;
  return (
    <svg
      viewBox="0 0 48 36"
      class={card ? `suit-${suit}` : "unknown"}
      data-comes={comes}
      data-shows={shows}
      data-taps={taps}
      aria-hidden="true"
      onClick={() => draw(taps)}
    >
      {card && <path class="rank" d={rank} transform={`translate(${14 - width / 2} 8)`} />}
      {card && <path d={SUIT_SHAPES[suit]} transform="translate(36 18) scale(.2)" />}
    </svg>
  );
}

interface Props {
  puzzle: Puzzle;
  practice: Practice | undefined;
  first: Known;
}

export function KnownStock({ puzzle, practice, first }: Props) {
  const [{ known, of }, setKnown] = useState({ known: first, of: "" });
  const played = practice?.step.value.played;
  useEffect(() => {
    if (played)
      void think("puzzles.known_stock", puzzle, played).then((found) =>
        setKnown({ known: found ?? first, of: played.join() }),
      );
  }, [played]);
  /** A short cut for a finger, which would otherwise tap the stock so often. */
  function draw(taps: number): void {
    // The counts are of the position that was last asked about.
    if (!practice || of !== practice.step.peek().played.join()) return;
    for (; taps > 0; taps--) void practice.attempt(() => ask("practice.play", [["s"]]));
  }
  // A card that has left keeps a place at the end, so that the board doesn't change its size.
  const places = first.cards.map((_, place) => known.cards[place]);
  return (
    <div class="known-stock" role="img" aria-label={known.said}>
      <b>{t("puzzles-stock")}</b>
      {[...batches(places, known.draw)].map((turn, place) => (
        <span key={place}>
          {turn.map((each, at) =>
            each ? <Chip key={at} {...each} draw={draw} /> : <i key={at} />,
          )}
        </span>
      ))}
    </div>
  );
}
