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
  back: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  first: "m18 5-7 7 7 7M6 5v14",
  last: "m6 5 7 7-7 7M18 5v14",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
  more: "m7 10 5 5 5-5",
  statistics: "M5 20v-7M12 20V5M19 20V10",
  share: "M12 15V3M8 7l4-4 4 4M6 11H5v9h14v-9h-1",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 .01 0M8 14a3 3 0 1 0 .01 0",
  backup: "M12 4v11M8 11l4 4 4-4M5 16v4h14v-4",
  help: "M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1.2-1.5 2M12 17h0M12 3a9 9 0 1 0 .01 0",
  keys: "M3 7h18v11H3zM7 11h0M12 11h0M17 11h0M8 14.5h8",
  games: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  daily: "M4 6h16v14H4zM4 10h16M8 3v5M16 3v5",
  done: "m5 13 5 5 9-11",
  review: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20",
  replay: "M7 4v16l13-8z",
  sheet: "M5 3h14v18H5zM5 8h14M12 8v13",
  star: "m12 3.5 2.6 5.6 6.1.7-4.5 4.2 1.2 6-5.4-3-5.4 3 1.2-6-4.5-4.2 6.1-.7z",
  lessons: "m2 9 10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5",
  puzzles: "M4 8h4.5a2.6 2.6 0 1 1 3 0H16v4.5a2.6 2.6 0 1 1 0 3V20H4z",
  install: "M7 3h10v18H7zM12 8v6M10 12l2 2 2-2",
};

export type IconName = keyof typeof SHAPES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[name]} />
    </svg>
  );
}
