"""`python -m scripts.spider_network` teaches Spider's network by self-play, and rewrites it.

It needs the system's C compiler. A thousand games take about ten seconds, and 20 MB. Afterwards,
build the kernel and fit the chance again with `python -m scripts.chances spider`.
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

from scripts import kernel

ROOT = Path(__file__).parents[1]
NETWORK = ROOT / "kernel/spider/network.c"
STAGES = 6  # The last rows are the says, one for each count of deals to come.


def trained(games: int, seed: int, afresh: bool) -> list[list[int]]:
    with tempfile.TemporaryDirectory(prefix="solitaire-network-") as scratch:
        program, trainer = Path(scratch, "train"), Path(__file__).with_suffix(".c")
        fast = ("-O3", "-march=native", "-ffast-math")
        # A network with more signs than there now are would not compile.
        empty = Path(scratch, "network.c")
        empty.write_text('#include "spider/judge.h"\nNetwork network;\n', encoding="utf-8")
        sources = [empty if afresh and each == NETWORK else each for each in kernel.sources(ROOT)]
        options = [*kernel.STRICT, *fast, f"-I{ROOT / 'kernel'}", "-o", str(program)]
        subprocess.run(["cc", *options, trainer, *sources, "-lm"], check=True)
        printed = subprocess.check_output([program, str(games), str(seed), str(int(afresh))])
    return [[int(word) for word in line.split()] for line in printed.splitlines()]


def as_source(rows: list[list[int]]) -> str:
    def braced(part: list[list[int]]) -> str:
        return "".join(f"{{{','.join(map(str, row))}}},\n" for row in part)

    return (
        "// Written by `python -m scripts.spider_network`.\n"
        '#include "judge.h"\n\n'
        f"Network network = {{.weights = {{\n{braced(rows[:-STAGES])}"
        f"}}, .says = {{\n{braced(rows[-STAGES:])}}}}};\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.spider_network", description=__doc__)
    parser.add_argument("--games", type=int, default=60_000, help="how many to play")
    parser.add_argument("--seed", type=int, default=1, help="for the deals")
    parser.add_argument("--afresh", action="store_true", help="from nothing, as new signs need")
    options = parser.parse_args()
    if options.games < 2000:
        parser.error("--games must be at least 2000, since it learns nothing until then")
    rows = trained(options.games, options.seed, options.afresh)
    NETWORK.write_text(as_source(rows), encoding="utf-8")


if __name__ == "__main__":
    main()
