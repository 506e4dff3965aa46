"""`python -m scripts.opponents GAME` teaches an expert's network by self-play, and rewrites it.

It needs the system's C compiler. A million hands take about a minute.
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

from scripts import kernel

ROOT = Path(__file__).parents[2]
# Each game's folder in kernel/match/, in the order that the kernel numbers them.
FOLDERS = {"hearts": "hearts", "gin-rummy": "gin", "crazy-eights": "eights"}


def trained(game: str, hands: int, seed: int, afresh: bool) -> list[list[str]]:
    with tempfile.TemporaryDirectory(prefix="solitaire-network-") as scratch:
        program, trainer = Path(scratch, "train"), Path(__file__).with_name("train.c")
        sources = [*(ROOT / "kernel/match").rglob("*.c"), ROOT / "kernel/budget.c"]
        needed = [each for each in sources if each.name not in ("match.c", "race.c")]
        options = [*kernel.STRICT, "-O3", "-march=native", "-ffast-math", f"-I{ROOT / 'kernel'}"]
        subprocess.run(["cc", *options, "-o", program, trainer, *needed, "-lm"], check=True)
        asked = (list(FOLDERS).index(game), hands, seed, int(afresh))
        printed = subprocess.check_output([str(program), *map(str, asked)], text=True)
    return [line.split() for line in printed.splitlines()]


def as_source(folder: str, lines: list[list[str]]) -> str:
    (pace, overrun), *rows = lines
    weights = "".join(f"[{number}]={{{','.join(row)}}},\n" for number, *row in rows)
    return (
        "// Written by `python -m scripts.opponents`.\n"
        '#include "../network.h"\n\n'
        f"const Network {folder.upper()}_NETWORK = "
        f"{{.pace = {pace}, .overrun = {overrun}, .weights = {{\n{weights}}}}};\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.opponents", description=__doc__)
    parser.add_argument("game", choices=FOLDERS)
    parser.add_argument("--hands", type=int, default=10_000_000, help="how many to play")
    parser.add_argument("--seed", type=int, default=1, help="for the deals")
    parser.add_argument("--afresh", action="store_true", help="from nothing, as new signs need")
    options = parser.parse_args()
    if options.hands < 500_000:
        parser.error("--hands must be at least 500000, since it learns little until then")
    folder = FOLDERS[options.game]
    lines = trained(options.game, options.hands, options.seed, options.afresh)
    Path(ROOT, "kernel/match", folder, "weights.c").write_text(as_source(folder, lines), "utf-8")


if __name__ == "__main__":
    main()
