// The table, and what lies over it. A panel or a notice never covers the play, which shrinks to
// make room if it must, and never takes a tap that was meant for the board.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { translation } from "../board/dom.ts";
import { type Box, overlap } from "../board/layout.ts";
import { finishOffered } from "../play/finish.ts";

/** The height of a row of piles along the foot of the table. */
export const foot = signal(0);

export const PLAY = ".stage :is(.card, .sign, [data-button])";
export const SHEETS = ".panel, .notice";
const GAP_PX = 12;
const LEAST_SCALE = 0.2;
/** Taps that are this close in time and place are one run, made without looking. */
const RUN = { ms: 900, px: 60 };

export const boxesOf = (selector: string) =>
  [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());

const covers = (boxes: Box[], play: Box[]) =>
  boxes.some((box) => play.some((each) => overlap(each, box) > 0));

let parts: [stage: HTMLElement, overlay: HTMLElement] | undefined;

function boundsOf(boxes: DOMRect[]): DOMRect {
  const [left, top] = [Math.min(...boxes.map(({ x }) => x)), Math.min(...boxes.map(({ y }) => y))];
  const right = Math.max(...boxes.map((box) => box.right));
  const bottom = Math.max(...boxes.map((box) => box.bottom));
  return new DOMRect(left, top, right - left, bottom - top);
}

export function makeRoom(): void {
  if (!parts) return;
  const [stage, overlay] = parts;
  if (!overlay.dataset.dock && !overlay.querySelector(SHEETS)) return;
  stage.style.transform = "";
  overlay.dataset.dock = "";
  const [room, play] = [stage.getBoundingClientRect(), boxesOf(PLAY)];
  if (overlay.querySelector(".showing") || !covers(boxesOf(SHEETS), play)) return;
  // Under a notice the game goes on, and mustn't change size with every move.
  const used = overlay.querySelector(".panel")
    ? boundsOf([...play, ...boxesOf(".stage .pile:not(.bare)")])
    : room;
  const fitWith = (dock: string) => {
    overlay.dataset.dock = dock;
    const sheets = boxesOf(SHEETS);
    const { x, y } = boundsOf(sheets);
    const [width, height] = dock === "side" ? [x - room.x, room.height] : [room.width, y - room.y];
    const scale = Math.min(1, (width - GAP_PX) / used.width, (height - GAP_PX) / used.height);
    const left = (width - scale * used.width) / 2 - scale * (used.x - room.x);
    const top = (height - scale * used.height) / 2 - scale * (used.y - room.y);
    if (!covers(sheets, play)) return { dock, scale: 2, transform: "" };
    const transform = `${translation(left, top)} scale(${Math.max(scale, LEAST_SCALE)})`;
    return { dock, scale, transform };
  };
  const [side, foot] = [fitWith("side"), fitWith("foot")];
  const best = room.width > room.height && side.scale > foot.scale ? side : foot;
  overlay.dataset.dock = best.dock;
  stage.style.transform = best.transform;
}

/** Buttons that appear during a run of taps on the table take none until it has ended. */
function guardButtons(stage: HTMLElement, overlay: HTMLElement): () => void {
  let last = { x: 0, y: 0 };
  let timer: ReturnType<typeof setTimeout> | undefined;
  const endRun = () => {
    timer = undefined;
    overlay.classList.remove("guarded");
  };
  const press = ({ x, y, target }: PointerEvent) => {
    const goesOn = overlay.matches(".guarded") && Math.hypot(x - last.x, y - last.y) < RUN.px;
    if (!goesOn && !stage.contains(target as Node)) return;
    last = { x, y };
    clearTimeout(timer);
    timer = setTimeout(endRun, RUN.ms);
  };
  addEventListener("pointerdown", press, true);
  return () => timer && overlay.classList.add("guarded");
}

function setUp(stage: HTMLElement, overlay: HTMLElement): void {
  const guard = guardButtons(stage, overlay);
  parts = [stage, overlay];
  finishOffered.subscribe((isOffered) => overlay.classList.toggle("under-offer", isOffered));
  foot.subscribe((height) => overlay.style.setProperty("--foot", `${height}px`));
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    if (added.some((node) => node instanceof Element && node.matches(`${SHEETS}, button`))) guard();
    makeRoom();
  }).observe(overlay, {
    childList: true,
    subtree: true,
    characterData: true,
    attributeFilter: ["aria-busy"],
  });
  overlay.addEventListener("animationend", makeRoom);
}

export function Stage({ table, children }: Record<"table" | "children", ComponentChildren>) {
  const [stage, overlay] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => {
    if (stage.current && overlay.current) setUp(stage.current, overlay.current);
  }, []);
  return (
    <>
      <div ref={stage} class="stage">
        {table}
      </div>
      <div ref={overlay} class="overlay" data-dock="">
        {children}
      </div>
    </>
  );
}
