"""Ordinary good play, from the cards that the player has seen.

Following `hint` can't loop. Each piece of advice either does something that later advice never
reverses (turns a card, plays from the waste, empties a column, sends a card safely home), or is
the first step of a shortest way to a goal, so that the next way is shorter.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import KING, NAME, RANK
from ...game import PLAYING, Hint
from ...tableau.building import is_safe_home
from ...tableau.notation import HOME, SUIT_OF_PILE, write_move
from ...tableau.speech import SAFE
from ...tableau.stock import DRAW, WASTE
from .notation import COLUMN_OF_PILE
from .outlook import move_towards, prospects, reachable_waste_cards, status, stock_turned_through
from .rules import card_moves, stock_move

if TYPE_CHECKING:
    from .state import State


def hint(state: State) -> Hint | None:
    """None when the game is won or stuck."""
    if status(state) != PLAYING:
        return None
    return (
        _turn_a_card(state)
        or _send_home_safely(state)
        or _free_a_column(state)
        or _play_the_waste(state)
        or _prepare(state, list(state.waste[-1:]), take_back=False)
        or _turn_the_stock(state)
        or _prepare(state, reachable_waste_cards(state), take_back=True)
        or _send_most_home(state)
    )


def safe_move(state: State, last_move: str) -> str | None:
    if last_move[:2] in SUIT_OF_PILE:
        return None  # The player has just asked for that card back.
    for card, source, target, _ in card_moves(state):
        # At draw 3, taking a card from the waste changes which cards come up next time round.
        shifts_the_stock = source == WASTE and state.setup.draw > 1
        if target == HOME and is_safe_home(state.homes, card) and not shifts_the_stock:
            return write_move(source, target, 1)
    return None


def _whole_runs(state: State) -> list[tuple[str, int, str]]:
    """Moves of all a column's face-up cards: the leading card, those left face down, the move."""
    moves = []
    for card, source, target, count in card_moves(state):
        if source in COLUMN_OF_PILE:
            column = COLUMN_OF_PILE[source]
            face_down = state.face_down[column]
            if count + face_down == len(state.columns[column]):
                moves.append((card, face_down, write_move(source, target, count)))
    return moves


def _turn_a_card(state: State) -> Hint | None:
    choices = []
    for order, (card, face_down, move) in enumerate(_whole_runs(state)):
        if face_down:
            rash = move.endswith(HOME) and not is_safe_home(state.homes, card)
            choices.append((-face_down, rash, order, move))
    return Hint(min(choices)[-1], "turns a hidden card") if choices else None


def _send_home_safely(state: State) -> Hint | None:
    for card, source, target, _ in card_moves(state):
        if target == HOME and is_safe_home(state.homes, card):
            return Hint(write_move(source, target, 1), SAFE)
    return None


def _free_a_column(state: State) -> Hint | None:
    if () in state.columns:
        return None
    waiting = [column[down] for column, down in zip(state.columns, state.face_down) if down]
    kings = [card for card in waiting + list(state.waste[-1:]) if RANK[card] == KING]
    for card, _, move in _whole_runs(state):
        # Sending a card home early is worth it only for a king that is already waiting.
        if RANK[card] != KING and (kings or not move.endswith(HOME)):
            king = "the " + NAME[kings[0]] if kings else "a king"
            return Hint(move, "frees a column for " + king)
    return None


def _play_the_waste(state: State) -> Hint | None:
    moves = [
        (target == HOME, target) for _, source, target, _ in card_moves(state) if source == WASTE
    ]
    if not moves:
        return None
    return Hint(write_move(WASTE, min(moves)[1], 1), "brings a card into play from the waste")


def _turn_the_stock(state: State) -> Hint | None:
    move = stock_move(state)
    if move is None:
        return None
    if not stock_turned_through(state):
        return Hint(DRAW, "shows a card that you haven't seen")
    if next(prospects(state, take_back=False)).can_play_any(reachable_waste_cards(state)):
        return Hint(move, "leads to a card that can be played")
    return None


def _prepare(state: State, waste_cards: list[str], take_back: bool) -> Hint | None:
    for prospect in prospects(state, take_back):
        turning = prospect.turning_step()
        step = prospect.first_step or turning
        if step and turning:
            return Hint(move_towards(state, step), "leads to turning a hidden card")
        if step and prospect.can_play_any(waste_cards):
            return Hint(move_towards(state, step), "leads to playing a card from the waste")
    return None


def _send_most_home(state: State) -> Hint | None:
    # Aim for the most, not just for more: after a card is taken back, "more" is to return it.
    most, step = sum(state.homes), None
    for prospect in prospects(state, take_back=True):
        if sum(prospect.homes) > most:
            most, step = sum(prospect.homes), prospect.first_step
    return Hint(move_towards(state, step), "gets more cards home") if step else None
