"""What the player may know of a position, as a view and as plain text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...tableau.notation import STOCK
from ...tableau.speech import say_to_column, top_of
from ...tableau.text import columns_text
from ...tableau.view import column_pile
from ...view import pile
from ...words import counted
from .notation import COLUMN_PILES, DEAL, FINISHED, column_move
from .outlook import too_few_to_deal
from .rules import can_deal, moves_between, run_length, score, shown_columns
from .speech import SAY_DEAL
from .state import RUNS

if TYPE_CHECKING:
    from ...game import Json
    from .state import State


def view(state: State) -> Json:
    shown = shown_columns(state)
    piles = [_stock(state), _finished(state)]
    for column, cards in enumerate(shown):
        piles.append(column_pile(column, state.columns[column], cards, run_length(cards)))
    moves: list[Json] = [
        {
            "move": column_move(source, target, count),
            "picks": [state.columns[source][-count], COLUMN_PILES[target]],
            "say": say_to_column(shown[source][-count], count, target, top_of(shown[target])),
        }
        for source, target, count in moves_between(shown)
    ]
    if can_deal(state):
        moves.append({"move": DEAL, "picks": [STOCK], "say": SAY_DEAL})
    counters = {"score": score(state), "deals": state.deals_left(), "runs": len(state.finished)}
    seen: Json = {"piles": piles, "counters": counters, "moves": moves}
    if too_few_to_deal(state):
        seen["ending"] = "Too few cards are left to fill every column, so the stock can't be dealt."
    return seen


def _stock(state: State) -> Json:
    # The next cards to be dealt lie on top.
    stock = pile(STOCK, "stock", list(state.stock)[::-1], (), 0, "" if state.stock else "spent")
    stock["note"] = counted(state.deals_left(), "deal") + " left" if state.stock else "spent"
    return stock


def _finished(state: State) -> Json:
    # Each run lies with its king on top.
    pieces = tuple(piece for run in state.finished for piece in list(run)[::-1])
    finished = pile(FINISHED, "finished runs", pieces, state.faces(pieces), 0)
    finished["note"] = f"{len(state.finished)} of {RUNS}"
    return finished


def text(state: State) -> str:
    runs = f"{len(state.finished)} of {RUNS}"
    counters = f"Deals left: {state.deals_left()}   Runs: {runs}   Score: {score(state)}"
    columns = [state.faces(pieces) for pieces in state.columns]
    return "\n".join([counters, "", columns_text(columns, state.face_down)])
