// The Python that the table needs, whatever the game. The rest comes with a game or the worker.
export const sources = import.meta.glob<string>(
  [
    "../../../src/solitaire/engine/**/*.py",
    "!**/engine/{coach,match,games/*}/*.py",
    "!**/engine/games/*/coach/*.py",
    "!**/page/{backup,calendar,coach,following,merge,opponents,stats}.py",
    "../../python/*.py",
  ],
  { query: "?raw", import: "default", eager: true },
);
