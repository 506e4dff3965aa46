"""The options that `solve` and `survey` share. The engine checks them, so its messages serve."""

from typing import Annotated, Any

import typer

from solitaire import kernel
from solitaire.engine.game import Game
from solitaire.engine.games import DEFAULT, find_game

GameName = Annotated[
    str | None,
    typer.Option(
        "--game",
        metavar="G",
        help="Any game that has a solver.",
        show_default=DEFAULT,
    ),
]
Draw = Annotated[str | None, typer.Option(metavar="N", help="Cards drawn at a time: 1 or 3.")]
Recycles = Annotated[
    str | None,
    typer.Option(metavar="N", help="Times the waste may be turned over: a count, or unlimited."),
]
Suits = Annotated[str | None, typer.Option(metavar="N", help="Suits in Spider: 1, 2 or 4.")]
Seconds = Annotated[
    float | None,
    typer.Option(
        metavar="S", help=f"Time for each deal: {kernel.SECONDS}, or no limit if --nodes is given."
    ),
]
Nodes = Annotated[
    int | None,
    typer.Option(metavar="N", help="Positions to search in each deal. The same on any computer."),
]
Memory = Annotated[int, typer.Option(metavar="MB", help="Memory for each search.")]


def read_rules(name: str | None, **given: str | None) -> tuple[Game[Any], dict[str, Any]]:
    game = find_game(DEFAULT if name is None else name.lower())
    game.require_solver()
    chosen = {rule: value for rule, value in given.items() if value is not None}
    return game, game.variants.read(chosen)


def read_budget(seconds: float | None, nodes: int | None, megabytes: int) -> dict[str, Any]:
    """The arguments of `Game.solve`."""
    # Nodes are chosen to get the same answer everywhere, which a clock would spoil.
    if seconds is None and nodes is None:
        seconds = kernel.SECONDS
    kernel.check_budget(seconds, nodes, megabytes)
    return {"seconds": seconds, "nodes": nodes, "megabytes": megabytes}
