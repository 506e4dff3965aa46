"""`python -m scripts.klondike` trains Klondike's judge by self-play, and writes its weights.

It needs GCC, and about seven minutes of one core with AVX-512.
"""

import argparse
import subprocess
import tempfile
import textwrap
from array import array
from pathlib import Path

FOLDER = Path(__file__).parents[2] / "kernel" / "klondike"
UNIT = 32  # As in judge.h.
# Games and learning rate, for each stage at each draw.
STAGES = {1: ((200_000, 0.006), (450_000, 0.003)), 3: ((200_000, 0.006), (500_000, 0.003))}
SOURCE = """// Written by `python -m scripts.klondike`.
#include "judge.h"

_Static_assert(sizeof(Networks) == {count} && UNIT == {unit}, "Train the judge again");

const Networks networks = {{.all = {{
{numbers}
}}}};
"""


def build(program: Path) -> None:
    """The trainer has a judge of its own, in floats."""
    files = [*FOLDER.parent.glob("*.c"), *FOLDER.glob("*.c"), Path(__file__).with_name("train.c")]
    files.remove(FOLDER / "judge.c")
    # Optimising at link time drops the calls to the other games.
    fast = ["-O3", "-march=native", "-ffast-math", "-flto=auto", "-Wno-psabi"]
    subprocess.run(
        ["gcc", *fast, "-iquote", FOLDER.parent, "-o", program, *files, "-lm"], check=True
    )


def write_weights(files: list[Path]) -> None:
    weights = array("f", b"".join(file.read_bytes() for file in files))
    lines = textwrap.wrap(" ".join(f"{round(UNIT * weight)}," for weight in weights), 120)
    numbers = "\n".join(lines).replace(" ", "")
    text = SOURCE.format(count=len(weights), unit=UNIT, numbers=numbers)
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
