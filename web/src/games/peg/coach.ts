export const sources = import.meta.glob<string>(
  "../../../../src/solitaire/engine/games/peg/coach/*.py",
  { query: "?raw", import: "default", eager: true },
);
