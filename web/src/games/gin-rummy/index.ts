import "./look.css";

export { look } from "./look.ts";

export const sources = import.meta.glob<string>(
  "../../../../src/solitaire/engine/{match,games/gin_rummy}/*.py",
  { query: "?raw", import: "default", eager: true },
);
