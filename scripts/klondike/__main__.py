"""`python -m scripts.klondike` trains Klondike's judge by self-play, and writes its weights.

It needs the system's `cc`. Afterwards, run `python -m scripts.chances klondike`.
"""

import argparse
import subprocess
import tempfile
import textwrap
from array import array
from pathlib import Path

from scripts.kernel import sources

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "kernel" / "klondike"
UNIT = 32  # As in judge.h.
# Games and learning rate, for each stage at each draw.
STAGES = {1: ((200_000, 0.006), (450_000, 0.003)), 3: ((200_000, 0.006), (500_000, 0.003))}
HEADING = """// Written by `python -m scripts.klondike`.
#include "judge.h"

const Networks networks = {.all = {
"""


def build(program: Path) -> None:
    """The trainer has a judge of its own, in floats."""
    files = [file for file in sources(ROOT) if file != FOLDER / "judge.c"]
    files.append(Path(__file__).with_name("train.c"))
    fast = ["-O3", "-march=native", "-ffast-math", "-flto"]
    subprocess.run(
        ["cc", *fast, "-iquote", FOLDER.parent, "-o", program, *files, "-lm"], check=True
    )


def write_weights(files: list[Path]) -> None:
    weights = array("f", b"".join(file.read_bytes() for file in files))
    lines = textwrap.wrap(" ".join(f"{round(UNIT * weight)}," for weight in weights), 130)
    text = HEADING + "\n".join(line.replace(" ", "") for line in lines) + "\n}};\n"
    (FOLDER / "weights.c").write_text(text, encoding="utf-8")


def main() -> None:
    argparse.ArgumentParser(prog="python -m scripts.klondike", description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        program, files = Path(scratch, "train"), [Path(scratch, f"draw-{draw}") for draw in STAGES]
        build(program)
        for (draw, stages), file in zip(STAGES.items(), files, strict=True):
            for games, rate in stages:
                so_far = [file] if file.exists() else []
                subprocess.run(
                    [program, str(draw), str(games), str(rate), file, *so_far], check=True
                )
        write_weights(files)


if __name__ == "__main__":
    main()
