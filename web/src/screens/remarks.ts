// Words go where the eye is: on the bare felt nearest to the cards that they are about.
import { overlap } from "../board/layout.ts";
import { boxesOf, PLAY, SHEETS } from "./Stage.tsx";

const STEP_PX = 6;
/** Words hide the header only to be this much nearer, or if the table has no room. */
const HEADER_PX = 160;

let lastTouch: number | undefined;
addEventListener("pointerdown", ({ target, y }) => {
  lastTouch = (target as Element).closest?.(".stage") ? y : undefined;
});

export function placeRemark(remark: HTMLElement): void {
  remark.classList.remove("raised");
  remark.style.setProperty("--top", "0px");
  const { x, y: start, width, height } = remark.getBoundingClientRect();
  const [room] = boxesOf("main");
  const [subject] = boxesOf(".live :is(.hint-from, .selected)");
  const taken = boxesOf(`${PLAY}, ${SHEETS}, .live .outline, .complete, .move-buttons p`);
  const eye = subject ? subject.y + subject.height / 2 : (lastTouch ?? innerHeight / 2);
  let best = { top: Number.NaN, distance: eye - start + HEADER_PX };
  for (let y = start; y + height + STEP_PX < (room?.bottom ?? 0); y += STEP_PX) {
    const distance = Math.abs(y + height / 2 - eye);
    const box = { x, y: y - STEP_PX, width, height: height + 2 * STEP_PX };
    if (distance < best.distance && !taken.some((each) => overlap(each, box))) {
      best = { top: y - start, distance };
    }
  }
  if (Number.isNaN(best.top)) remark.classList.add("raised");
  else remark.style.setProperty("--top", `${best.top}px`);
}
