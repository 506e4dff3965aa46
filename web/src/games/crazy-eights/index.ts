import "./look.css";

export { look } from "./look.ts";

export const sources = import.meta.glob<string>(
  "../../../../src/solitaire/engine/{match,games/crazy_eights}/*.py",
  { query: "?raw", import: "default", eager: true },
);
