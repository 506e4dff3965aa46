// A first visit's offer of a lesson. It lies on bare felt, and gives way to any card.
import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { afterPaint } from "../board/dom.ts";
import { overlap } from "../board/layout.ts";
import { covered, scene } from "../play/table.ts";
import { t } from "../words/format.ts";
import { remark } from "../words/notices.ts";
import { Icon } from "./Icon.tsx";
import { openScreen } from "./route.ts";
import { boxesOf, PLAY } from "./Stage.tsx";
import "../styles/lesson-offer.css";

/** A player who makes this many has no need of it. */
const OFFER_MOVES = 3;

/** The game that was on the table when it was made. */
const offeredIn = signal<string | undefined>(undefined);

export function offerLesson(): void {
  offeredIn.value = scene.peek()?.id;
}

function withdraw(): void {
  offeredIn.value = undefined;
}

function Offer() {
  const element = useRef<HTMLDivElement>(null);
  const [isClear, setClear] = useState(false);
  const now = scene.value;
  useEffect(() => {
    if (!now || now.id !== offeredIn.peek() || now.moves >= OFFER_MOVES) return withdraw();
    const look = () => {
      const box = element.current?.getBoundingClientRect();
      const taken = boxesOf(`${PLAY}, .stage .outline`);
      setClear(taken.every((each) => box && overlap(each, box) === 0));
    };
    const lookAgain = () => afterPaint(look);
    look();
    addEventListener("resize", lookAgain);
    return () => removeEventListener("resize", lookAgain);
  }, [now]);
  const learn = () => {
    withdraw();
    openScreen("lessons", "klondike first-moves");
  };
  const shows = isClear && !remark.value && !covered.value;
  return (
    <div ref={element} class="lesson-offer" style={{ visibility: shows ? "visible" : "hidden" }}>
      <button type="button" onClick={learn}>
        <Icon name="lessons" />
        {t("lessons-offer")}
      </button>
      <button type="button" class="round" aria-label={t("lessons-decline")} onClick={withdraw}>
        <Icon name="close" />
      </button>
    </div>
  );
}

export const LessonOffer = () => (offeredIn.value ? <Offer /> : null);
