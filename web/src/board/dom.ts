import type { Box } from "./layout.ts";

export function div(className: string, parent?: Element): HTMLDivElement {
  const element = document.createElement("div");
  element.className = className;
  parent?.append(element);
  return element;
}

/** Touches only what differs, as most of the table is the same after a move. Null removes. */
export function setAttributes(element: Element, values: Record<string, string | null>): void {
  for (const [name, value] of Object.entries(values)) {
    if (element.getAttribute(name) === value) continue;
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

/** A control named by the label, or else scenery that assistive technology passes over. */
export function asButton(element: Element, label: string | null): void {
  const isButton = label !== null;
  setAttributes(element, {
    role: isButton ? "button" : null,
    "aria-label": label,
    "aria-hidden": isButton ? null : "true",
    tabindex: isButton ? (element.getAttribute("tabindex") ?? "-1") : null,
  });
}

export const placed = ({ x, y, width, height }: Box) => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});

export const translation = (x: number, y: number) => `translate(${x}px, ${y}px)`;

export function afterPaint(work: () => void): void {
  if (document.hidden) work();
  else requestAnimationFrame(() => setTimeout(work));
}

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const motionIsWelcome = () => !stillness.matches;
