// Runs a script under MicroPython, with the files laid out as the page lays them out.
// Reads {runtime, files, script, cases} on standard input and prints a line for each case.
import { readFileSync } from "node:fs";

const { runtime, files, script, cases } = JSON.parse(readFileSync(0, "utf8"));
const { loadMicroPython } = await import(runtime);
const python = await loadMicroPython({ stdout: console.error });

for (const [path, text] of Object.entries(files)) {
  python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  python.FS.writeFile(path, text);
}
try {
  python.runPython(script);
  const answer = python.globals.get("_answer");
  // One call a case, because garbage is collected only between calls.
  for (const text of cases) console.log(answer(text));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
