"""`python -m scripts.chances GAME...` fits those games' chance of winning to their fair hints.

Run it after any change to a game's omens or its fair hints. Rows that are fitted together, and have
the same omens, lean towards one another, so name kindred games at once. To give a game a row for
other rules, copy one of its rows in the table and change the rules.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path

import solitaire
from scripts import logistic
from scripts.fair_games import STRIDE, Rules, deals_kept, played, positions, solver_for
from solitaire.engine.coach import chance_weights
from solitaire.engine.coach.chance import brief_verdict, terms
from solitaire.engine.coach.chance_weights import WEIGHTS
from solitaire.engine.coach.solver import UNKNOWN
from solitaire.engine.games import find_game

# Far from the deals that the benchmarks check the chance on.
FIRST_DEAL = 1_000_001
DEALS = 200
# A game's positions share one outcome, so together they count for only so many.
CASES_A_GAME = 2
# How far a row's intercept, and each of its other weights, may be expected to lie from its kin's.
INTERCEPT_SPREAD, WEIGHT_SPREAD = 0.5, 0.1
WIDE_SPREAD = 3.0


class Evidence:
    """What one row is fitted to."""

    def __init__(self, name: str, rules: Rules, games: list[solitaire.Game], stride: int) -> None:
        self.name, self.rules = name, rules
        solver, seen, undecided = solver_for(name), [], []
        for game in games:
            for state in positions(game, stride):
                masked, unseen = solver.coaching.masked(state)
                if unseen and (omens := solver.omens(masked, unseen, 0)):
                    seen.append((terms(omens), game.status == "won"))
                elif not unseen and brief_verdict(solver, state) == UNKNOWN:
                    undecided.append(game.status == "won")
        count = min(1.0, CASES_A_GAME * len(games) / max(1, len(seen)))
        self.cases: list[logistic.Case] = [(each, won, count) for each, won in seen]
        self.kind = solver.coaching.number, len(seen[0][0]) if seen else 0
        self.undecided = (sum(undecided) + 1) / (len(undecided) + 2)  # Laplace's rule.


def variants_of(name: str, rules: Rules) -> list[Rules]:
    """Those that a row is fitted to: its own, or all the usual ones if it is a game's only row."""
    presets = [preset for _, preset in find_game(name).variants.presets]
    return presets if presets and not rules and len(WEIGHTS[name]) == 1 else [rules]


def games_of(
    name: str, rules: Rules, first: int, count: int | None, kept: Path | None
) -> list[solitaire.Game]:
    """With no count, those that are kept, or else the usual number."""
    games = []
    for each in variants_of(name, rules):
        deals = range(first, first + count) if count else deals_kept(name, each, first, kept)
        games += played(name, each, deals or range(first, first + DEALS), kept)
    return games


def fitted(kin: list[Evidence]) -> list[list[float]]:
    size = kin[0].kind[1]
    if not size:
        return [[] for _ in kin]
    cases = [case for row in kin for case in row.cases]
    shared = logistic.fit(cases, [0.0] * size, [WIDE_SPREAD] * size)
    spreads = [INTERCEPT_SPREAD] + [WEIGHT_SPREAD] * (size - 1)
    return [logistic.fit(row.cases, shared, spreads) for row in kin]


def write_table() -> None:
    path = Path(chance_weights.__file__)
    heading, equals, _ = path.read_text(encoding="utf-8").partition(" = {\n")
    lines = [heading + equals.rstrip()]
    for name, rows in WEIGHTS.items():
        lines.append(f'    "{name}": [')
        for rules, undecided, weights in rows:
            spelt = json.dumps(rules).replace("null", "None")
            lines.append(f"        ({spelt}, {undecided}, {weights}),")
        lines.append("    ],")
    path.write_text("\n".join([*lines, "}\n"]), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.chances", description=__doc__)
    parser.add_argument("names", nargs="+", choices=WEIGHTS, metavar="GAME")
    parser.add_argument("--kept", type=Path, metavar="FILE", help="played games, a save a line")
    parser.add_argument("--deals", type=int, help=f"for each row (all that are kept, or {DEALS})")
    parser.add_argument("--stride", type=int, default=STRIDE, help="moves between positions")
    options = parser.parse_args()
    kinds: dict[tuple[int, int], list[Evidence]] = defaultdict(list)
    for name in dict.fromkeys(options.names):
        for rules, _, _ in WEIGHTS[name]:
            games = games_of(name, rules, FIRST_DEAL, options.deals, options.kept)
            row = Evidence(name, rules, games, options.stride)
            kinds[row.kind].append(row)
            print(name, rules, f"{len(games)} games, {len(row.cases)} positions", flush=True)
    for kin in kinds.values():
        for row, weights in zip(kin, fitted(kin), strict=True):
            rows = WEIGHTS[row.name]
            place = [each[0] for each in rows].index(row.rules)
            undecided = min(max(round(row.undecided, 2), 0.01), 0.99)
            rows[place] = row.rules, undecided, tuple(round(weight, 3) for weight in weights)
    write_table()


if __name__ == "__main__":
    main()
