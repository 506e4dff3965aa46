export const sources = import.meta.glob<string>(
  "../../../../src/solitaire/engine/games/mahjong/coach/*.py",
  { query: "?raw", import: "default", eager: true },
);
