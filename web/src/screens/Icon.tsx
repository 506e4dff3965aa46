import type { LATER_SHAPES } from "./icons.ts";

const SHAPES = {
  menu: "M4 7h16M4 12h16M4 17h16",
  deal: "M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9v6M9 12h6",
  restart: "M4.5 12a7.5 7.5 0 1 0 2.6-5.7L4.5 9M4.5 4v5h5",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  undo: "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  complete: "m6 12 6-6 6 6M6 19l6-6 6 6",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  silence: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  close: "M6 6l12 12M18 6 6 18",
  more: "m7 10 5 5 5-5",
  games: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  daily: "M4 6h16v14H4zM4 10h16M8 3v5M16 3v5",
  done: "m5 13 5 5 9-11",
};

export type IconName = keyof typeof SHAPES | keyof typeof LATER_SHAPES;

const shapes: Partial<Record<IconName, string>> = SHAPES;

export const addShapes = (more: typeof LATER_SHAPES) => Object.assign(shapes, more);

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={shapes[name]} />
    </svg>
  );
}
