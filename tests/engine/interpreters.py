"""Run one script under both CPython and the MicroPython that the page ships.

The script defines `run(case)`, which takes and returns JSON-ready data. Its globals last from
one case to the next.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from solitaire.english import english

ROOT = Path(__file__).parents[2]
ENGINE = ROOT / "src/solitaire/engine"
STAND_INS = ROOT / "web/python"
RUNTIME = ROOT / "web/node_modules/@micropython/micropython-webassembly-pyscript/micropython.mjs"

_ANSWER = """
import json as _json

def _answer(text):
    return _json.dumps(run(_json.loads(text)))
"""


def in_cpython(script, cases):
    names = {}
    exec(script + _ANSWER, names)
    return [json.loads(names["_answer"](_as_text(case))) for case in cases]


def in_micropython(script, cases):
    assert RUNTIME.exists(), "MicroPython is missing: run `npm ci` in web/"
    job = {
        "runtime": RUNTIME.as_uri(),
        "files": _page_files(),
        "script": script + _ANSWER,
        "cases": [_as_text(case) for case in cases],
    }
    return _in_node("in_micropython.mjs", job)


def in_the_pages_words(data):
    return _in_node("in_the_pages_words.mjs", data)[0]


def _in_node(program, data):
    node = shutil.which("node", path=os.pathsep.join(_places_for_node()))
    assert node, "Node is missing: `make test` installs it"
    done = subprocess.run(
        [node, Path(__file__).with_name(program)],
        input=json.dumps(data),
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.split("\n")[:-1]]


def agreed_answers(script, cases):
    """The answer to each case, in English. Both interpreters must give the same one."""
    answers = in_cpython(script, cases)
    for case, ours, theirs in zip(cases, answers, in_micropython(script, cases), strict=True):
        assert ours == theirs, f"Given {case!r}\nCPython: {ours!r}\nMicroPython: {theirs!r}"
    return english(answers)


def _as_text(case):
    # As JavaScript writes JSON: MicroPython doesn't join an escaped surrogate pair.
    return json.dumps(case, ensure_ascii=False)


def _places_for_node():
    return [str(Path(sys.executable).parent), *os.get_exec_path()]


def _page_files():
    paths = {f"/lib/{path.name}": path for path in STAND_INS.glob("*.py")}
    for path in ENGINE.rglob("*.py"):
        paths["/lib/solitaire/engine/" + path.relative_to(ENGINE).as_posix()] = path
    files = {name: path.read_text(encoding="utf-8") for name, path in paths.items()}
    return {"/lib/solitaire/__init__.py": "", **files}
