// The last trick or the discards, for a player who asks.
import { useLayoutEffect, useRef } from "preact/hooks";
import { cardName, drawFace } from "../board/faces.ts";
import { t } from "../words/format.ts";
import { currentScene } from "./parts.tsx";

function Face({ card }: { card: string }) {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => element.current?.replaceChildren(drawFace(card, "compact")), [card]);
  return <i ref={element} class="sample-card" role="img" aria-label={cardName(card)} />;
}

export function Recall() {
  const rows = currentScene().view.recall?.rows ?? [];
  if (!rows.length) return <p class="quiet">{t("recall-nothing")}</p>;
  return (
    <div class="recalled">
      {rows.map(({ label, cards }) => (
        <figure key={label}>
          <figcaption>{label}</figcaption>
          <div class="board sample-face" data-style="compact">
            {cards.map((card) => (
              <Face key={card} card={card} />
            ))}
          </div>
        </figure>
      ))}
    </div>
  );
}
