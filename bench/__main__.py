"""`python -m bench [NAME...]` runs the named benchmarks, the usual ones, or `all`."""

import argparse
from collections.abc import Callable
from pathlib import Path

from bench import (
    advice,
    chances,
    coach,
    crazy_eights,
    freecell,
    gin_rummy,
    hearts,
    mahjong,
    page_abuse,
    page_chances,
    page_coach,
    page_input,
    page_lighthouse,
    page_loading,
    page_memory,
    page_opponents,
    page_statistics,
    patience_coach,
    patiences,
    peg,
    pyramid,
    reviews,
    solver,
    spider,
    taps,
)
from solitaire.engine.games import NAMES

BENCHMARKS: dict[str, Callable[[argparse.Namespace], None]] = {
    "loading": lambda _: page_loading.run(),
    "lighthouse": lambda options: page_lighthouse.run(options.lighthouse),
    "input": lambda _: page_input.run(),
    "taps": lambda _: taps.run(),
    "memory": lambda _: page_memory.run(),
    "statistics": lambda _: page_statistics.run(),
    "page-coach": lambda _: page_coach.run(),
    "page-hints": lambda options: page_coach.run_hints(options.games),
    "page-chances": lambda options: page_chances.run(options.games),
    "page-deals": lambda options: page_coach.run_deals(options.games),
    "page-opponents": lambda _: page_opponents.run(),
    "abuse": lambda _: page_abuse.run(range(1, 7)),
    "hints": lambda _: coach.run_hints(),
    "fair-hints": lambda _: coach.run_fair_hints(),
    "reviews": lambda _: reviews.run(),
    "advice": lambda options: advice.run(options.games),
    "chances": lambda options: chances.run(options.games),
    "grades": lambda _: coach.run_grades(),
    "freecell": lambda options: freecell.run_solver(options.fc_solve),
    "freecell-coach": lambda _: freecell.run_coach(),
    "hearts-rules": lambda _: hearts.run_rules(),
    "hearts": lambda _: hearts.run_opponents(),
    "hearts-xinxin": lambda options: hearts.run_xinxin(options.xinxin),
    "hearts-house": lambda _: hearts.run_house_rules(),
    "mahjong": lambda _: mahjong.run_solver(),
    "mahjong-coach": lambda _: mahjong.run_coach(),
    "pyramid": lambda options: pyramid.run_solver(options.pyramid_decks),
    "pyramid-coach": lambda _: pyramid.run_coach(),
    "patiences": lambda options: patiences.run(options.solvitaire),
    "patience-lines": lambda options: patience_coach.run_lines(options.games),
    "patience-fair-hints": lambda options: patience_coach.run_fair_hints(options.games),
    "patience-grades": lambda options: patience_coach.run_grades(options.games),
    "dailies": lambda options: patience_coach.run_dailies(options.games),
    "peg": lambda _: peg.run(),
    "solver": lambda options: solver.run(options.peer),
    "spider": lambda _: spider.run_solver(),
    "spider-fair-hints": lambda _: spider.run_fair_hints(),
    "spider-grades": lambda _: spider.run_grades(),
    "spider-deals": lambda _: spider.run_deals(),
    "spider-review": lambda _: spider.run_review(),
    "gin-rummy": lambda _: gin_rummy.run(),
    "gin-rummy-simple": lambda _: gin_rummy.run_against_simple(),
    "gin-rummy-house": lambda _: gin_rummy.run_house_rules(),
    "crazy-eights": lambda _: crazy_eights.run(),
    "crazy-eights-house": lambda _: crazy_eights.run_house_rules(),
}
# What a player would notice, and each solver. Together they take under ten minutes.
USUAL = "loading taps statistics page-coach solver freecell spider pyramid patiences"


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    parser.add_argument("--peer", metavar="COMMAND", help="another Klondike solver, to time too")
    parser.add_argument("--fc-solve", metavar="PROGRAM", help=freecell.PEER + ", to time too")
    parser.add_argument("--pyramid-decks", type=Path, metavar="FILE", help="decks, one a line")
    parser.add_argument("--solvitaire", metavar="PROGRAM", help="the general solver, to time too")
    parser.add_argument("--xinxin", metavar="COMMAND", help="a player of Hearts, to play against")
    parser.add_argument("--lighthouse", metavar="COMMAND", help="Lighthouse, installed apart")
    parser.add_argument("--games", nargs="+", choices=NAMES, default=NAMES, metavar="GAME")
    options = parser.parse_args()
    names = list(BENCHMARKS) if options.names == ["all"] else options.names or USUAL.split()
    for name in names:
        if name not in BENCHMARKS:
            parser.error(f"there is no benchmark {name}: choose from {', '.join(BENCHMARKS)}")
    for name in names:
        print(name, flush=True)
        BENCHMARKS[name](options)


main()
