"""The rules of Klondike.

Columns build down in alternating colours, and any face-up run, or its lower part, moves as one.
Only a king or a king's run fills an empty column. A card that is uncovered turns up by itself.
Foundations build up by suit from the ace, and their top card may come back to a column. The stock
is drawn one or three cards at a time, and only the top card of the waste plays. Recycling turns
the waste over without changing its order. The game is won when all 52 cards are home.
"""

from __future__ import annotations

from ...cards import KING, card_of
from ...errors import IllegalMove
from ...tableau.building import BUILDERS, all_home, can_go_home, replaced, sent_home, what_builds_on
from ...tableau.notation import HOME, SUIT_OF_PILE, write_move
from ...tableau.stock import DRAW, RECYCLE, WASTE, check_draw, check_recycle, next_stock_move
from ...words import say
from . import scoring
from .notation import COLUMN_OF_PILE, COLUMN_PILES, SOURCES, read_move
from .state import State

ONLY_A_KING = "Only a king can fill an empty column"
KINGS = tuple(card_of(KING, suit) for suit in range(4))


def accepted_by(column: tuple[str, ...]) -> tuple[str, ...]:
    return BUILDERS[column[-1]] if column else KINGS


def is_won(state: State) -> bool:
    return all_home(state.homes)


def movable_cards(state: State, pile: str) -> tuple[str, ...]:
    """The cards of a pile that may be picked up, each with those after it."""
    if pile == WASTE:
        return state.waste[-1:]
    if pile in SUIT_OF_PILE:
        suit = SUIT_OF_PILE[pile]
        return (card_of(state.homes[suit], suit),) if state.homes[suit] else ()
    column = COLUMN_OF_PILE[pile]
    return state.columns[column][state.face_down[column] :]


def card_moves(state: State) -> list[tuple[str, str, str, int]]:
    """Every legal move of cards, as its leading card, source, target and number of cards."""
    if is_won(state):
        return []
    targets: dict[str, list[str]] = {}
    for pile, column in zip(COLUMN_PILES, state.columns):
        for card in accepted_by(column):
            targets.setdefault(card, []).append(pile)
    moves = []
    for source in SOURCES:
        run = movable_cards(state, source)
        if run and can_go_home(state.homes, run[-1]):
            moves.append((run[-1], source, HOME, 1))
        for card in run:
            if card in targets:
                count = len(run) - run.index(card)
                moves.extend([(card, source, target, count) for target in targets[card]])
    return moves


def stock_move(state: State) -> str | None:
    return next_stock_move(state.stock, state.waste, state.recycles_left())


def legal_moves(state: State) -> list[str]:
    moves = [write_move(source, target, count) for _, source, target, count in card_moves(state)]
    turn = stock_move(state)
    return moves + [turn] if turn else moves


def play(state: State, move: str) -> State:
    if is_won(state):
        raise IllegalMove(say("already-won"))
    if move == DRAW:
        return _draw(state)
    if move == RECYCLE:
        return _recycle(state)
    source, target, count = read_move(move)
    after = state.copy()
    run = _lift(after, source, count)
    if target == source or (target == HOME and source in SUIT_OF_PILE):
        raise IllegalMove("The card is already there")
    if target == HOME:
        after.homes = sent_home(after.homes, run)
    else:
        _put_on_column(after, run, COLUMN_OF_PILE[target])
    turned = after.face_down != state.face_down
    after.points = scoring.after_card_move(
        state.setup.scoring, state.points, source, target, turned
    )
    return after


def _draw(state: State) -> State:
    check_draw(state.stock)
    after = state.copy()
    after.waste = state.waste + state.stock[: state.setup.draw]
    after.stock = state.stock[state.setup.draw :]
    return after


def _recycle(state: State) -> State:
    check_recycle(state.stock, state.waste, state.recycles_left())
    setup = state.setup
    after = state.copy()
    after.stock, after.waste = state.waste, ()
    after.recycled += 1
    after.points = scoring.after_recycle(
        setup.scoring, state.points, setup.draw, after.recycled + 1
    )
    return after


def check_lift(state: State, source: str, count: int) -> None:
    movable = len(movable_cards(state, source))
    if count > movable:
        raise IllegalMove(_why_not_lifted(source, movable))


def _lift(after: State, source: str, count: int) -> tuple[str, ...]:
    check_lift(after, source, count)
    movable = movable_cards(after, source)
    if source == WASTE:
        after.waste = after.waste[:-1]
    elif source in SUIT_OF_PILE:
        suit = SUIT_OF_PILE[source]
        after.homes = replaced(after.homes, suit, after.homes[suit] - 1)
    else:
        column = COLUMN_OF_PILE[source]
        rest = after.columns[column][:-count]
        after.columns = replaced(after.columns, column, rest)
        if rest and len(rest) == after.face_down[column]:
            after.face_down = replaced(after.face_down, column, len(rest) - 1)
    return movable[-count:]


def _why_not_lifted(source: str, movable: int) -> str:
    if source in COLUMN_OF_PILE:
        return "Only face-up cards can move" if movable else "That column is empty"
    pile = "the waste" if source == WASTE else "a foundation"
    return f"Only the top card of {pile} can move" if movable else "That pile is empty"


def _put_on_column(after: State, run: tuple[str, ...], column: int) -> None:
    cards = after.columns[column]
    if run[0] not in accepted_by(cards):
        raise IllegalMove(what_builds_on(cards[-1], by_colour=True) if cards else ONLY_A_KING)
    after.columns = replaced(after.columns, column, cards + run)
