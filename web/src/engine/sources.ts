const engine = import.meta.glob<string>("../../../src/solitaire/engine/**/*.py", {
  query: "?raw",
  import: "default",
  eager: true,
});
const standIns = import.meta.glob<string>("../../python/*.py", {
  query: "?raw",
  import: "default",
  eager: true,
});

const under = (prefix: string, files: Record<string, string>) =>
  Object.entries(files).map(([path, text]) => [path.slice(prefix.length), text]);

// The package's own __init__ is the CPython API, which the page has no use for.
export const sources: Record<string, string> = Object.fromEntries([
  ["solitaire/__init__.py", ""],
  ...under("../../../src/", engine),
  ...under("../../python/", standIns),
]);
