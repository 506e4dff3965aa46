// The Python that the table needs, whatever the game. The worker brings the rest for itself.
export const sources = import.meta.glob<string>(
  [
    "../../../src/solitaire/engine/**/*.py",
    "!**/engine/{coach,games/*}/*.py",
    "!**/engine/games/*/coach/*.py",
    "!**/page/{backup,calendar,coach,stats}.py",
    "../../python/*.py",
  ],
  { query: "?raw", import: "default", eager: true },
);
