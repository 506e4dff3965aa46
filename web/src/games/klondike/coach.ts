export const sources = import.meta.glob<string>(
  "../../../../src/solitaire/engine/games/klondike/coach/*.py",
  { query: "?raw", import: "default", eager: true },
);
