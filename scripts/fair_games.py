"""Games that are played by fair hints, to fit the chance of winning to and to check it on."""

import json
import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import solitaire
from solitaire import kernel
from solitaire.engine.coach.solver import Solver
from solitaire.engine.games import find_game

Rules = dict[str, Any]

# Positions of one game are much alike, so only every so-manyth is looked at.
STRIDE = 10


def solver_for(name: str) -> Solver:
    return Solver(find_game(name), partial(kernel.search, megabytes=kernel.AS_THE_PAGE))


def played(name: str, rules: Rules, deals: range, kept: Path | None = None) -> list[solitaire.Game]:
    """`kept` has a save a line. The games that it lacks are played, and added as each ends."""
    if not find_game(name).deals_differ:
        return [_followed(_strayed(name, rules, seed)) for seed in deals]
    saves = _saves_in(kept, name, rules)
    for deal in [deal for deal in deals if deal not in saves]:
        saves[deal] = _followed(solitaire.new(name, deal=deal, **rules)).save()
        if kept:
            with kept.open("a", encoding="utf-8") as file:
                print(saves[deal], file=file)
    return [solitaire.load(saves[deal]) for deal in deals]


def _followed(game: solitaire.Game) -> solitaire.Game:
    while hint := game.hint(peek=False):
        game.play(hint.move)
    return game


def _strayed(name: str, rules: Rules, seed: int) -> solitaire.Game:
    """Peg Solitaire has one start, which hints always win. So it begins some random jumps on."""
    game, luck = solitaire.new(name, **rules), random.Random(seed)
    for _ in range(luck.randrange(len(game.cards.split()) // 2)):
        if game.moves():
            game.play(luck.choice(game.moves()))
    return solitaire.new(name, cards=" ".join(game._history.state.pegs), **rules)


def deals_kept(name: str, rules: Rules, first: int, kept: Path | None) -> range:
    """As many as the file has in a row."""
    saves, end = _saves_in(kept, name, rules), first
    while end in saves:
        end += 1
    return range(first, end)


def _saves_in(kept: Path | None, name: str, rules: Rules) -> dict[int, str]:
    variants = find_game(name).variants
    wanted = name, variants.stored(variants.read(rules))
    lines = kept.read_text(encoding="utf-8").splitlines() if kept and kept.exists() else []
    saves = zip(map(json.loads, lines), lines, strict=True)
    return {save["deal"]: line for save, line in saves if (save["game"], save["rules"]) == wanted}


def positions(game: solitaire.Game, stride: int = STRIDE) -> Iterator[Any]:
    """Before the end. Taking as many from each game would peek, as a lost game is shorter."""
    history = game._history
    for count in range((history.deal or 0) % stride, len(history.played), stride):
        yield history.state_after(count)
