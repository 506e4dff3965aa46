// The table, and what lies over it. A panel or a notice never covers the play, which shrinks to
// make room if it must, and never takes a tap that was meant for the board.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { afterPaint } from "../board/dom.ts";
import { type Box, overlap } from "../board/layout.ts";
import { shown } from "../play/table.ts";

const SHEETS = ".panel, .notice";
const GAP_PX = 6;
/** Taps that are this close in time and place are one run, made without looking. */
const RUN = { ms: 900, px: 60 };

const boxesOf = (selector: string) =>
  [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());

const thePlay = () => boxesOf(".live .card, .live .sign, .stage [data-button]");

const covers = (boxes: Box[], play: Box[]) =>
  boxes.some((box) => play.some((each) => overlap(each, box) > 0));

export const coversThePlay = (element: Element) =>
  covers([element.getBoundingClientRect()], thePlay());

function makeRoom(stage: HTMLElement, overlay: HTMLElement): void {
  if (!stage.style.transform && !overlay.querySelector(SHEETS)) return;
  stage.style.transform = "";
  overlay.dataset.dock = "";
  const [room, play] = [stage.getBoundingClientRect(), thePlay()];
  if (!covers(boxesOf(SHEETS), play)) return;
  // Under a notice the game goes on, and mustn't change size with every move.
  const lowest = overlay.querySelector(".panel") ? play.map(({ bottom }) => bottom) : [room.bottom];
  const height = Math.max(...lowest) - room.top;
  const scaleWith = (dock: string) => {
    overlay.dataset.dock = dock;
    const sheets = boxesOf(SHEETS);
    if (!covers(sheets, play)) return 1;
    const [left, top] = (["left", "top"] as const).map(
      (edge) => Math.min(...sheets.map((box) => box[edge])) - room[edge] - GAP_PX,
    ) as [number, number];
    return Math.min(1, dock === "side" ? left / room.width : top / height);
  };
  const [side, foot] = [scaleWith("side"), scaleWith("foot")];
  const scale = Math.max(side, foot, 0.25);
  const [x, y] = side > foot ? [0, room.height - scale * height] : [room.width * (1 - scale), 0];
  overlay.dataset.dock = side > foot ? "side" : "foot";
  if (scale < 1) stage.style.transform = `translate(${x / 2}px, ${y / 2}px) scale(${scale})`;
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
  const fit = () => makeRoom(stage, overlay);
  // The board hears of a new size just after the next frame's callbacks.
  const fitSoon = () => afterPaint(fit);
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    if (added.some((node) => node instanceof Element && node.matches(`${SHEETS}, button`))) guard();
    fit();
  }).observe(overlay, { childList: true, subtree: true, characterData: true });
  shown.subscribe(fitSoon);
  addEventListener("resize", fitSoon);
  overlay.addEventListener("animationend", fit);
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
      <div ref={overlay} class="overlay">
        {children}
      </div>
    </>
  );
}
