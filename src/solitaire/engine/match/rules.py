"""A match: hands are played until someone has 100 points. A tie for the lead plays on."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..errors import IllegalMove, quoted
from ..game import LOST, PLAYING, WON
from ..shuffle import number_from, shuffled
from .seats import YOU, pile_name, seat_name

if TYPE_CHECKING:
    from ..options import Rules
    from .hands import HandRules

GOAL = 100
NEXT = "next"
CASUAL = "casual"
STRONG = "strong"


class Setup:
    def __init__(self, game: HandRules[Any], cards: str, rules: Rules) -> None:
        self.game = game
        self.cards = cards
        self.players = game.players(rules)
        self.level: str = rules["level"]


class Match:
    def __init__(self, setup: Setup, hand: Any, earlier: tuple[tuple[int, ...], ...]) -> None:
        self.setup = setup
        self.hand = hand
        self.earlier = earlier  # The points of each hand before this one.

    def at(self, hand: Any) -> Match:
        return Match(self.setup, hand, self.earlier)

    @property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        return self.earlier + (self.hand.outcome.points,) if self.hand.outcome else self.earlier

    @property
    def totals(self) -> tuple[int, ...]:
        rows = self.rows
        return tuple(sum(row[seat] for row in rows) for seat in range(self.setup.players))


def start(game: HandRules[Any], cards: str, rules: Rules) -> Match:
    setup = Setup(game, cards, rules)
    return Match(setup, game.deal(tuple(cards.split()), setup.players, 0), ())


def winner(match: Match) -> int | None:
    totals = match.totals if match.hand.outcome else (0,)
    best = min(totals) if match.setup.game.lowest_wins else max(totals)
    return totals.index(best) if max(totals) >= GOAL and totals.count(best) == 1 else None


def status(match: Match) -> str:
    seat = winner(match)
    return PLAYING if seat is None else WON if seat == YOU else LOST


def is_theirs(match: Match) -> bool:
    return not match.hand.outcome and match.hand.turn != YOU


def mover(move: str) -> str:
    return move[0] if move[1:2] == ":" else ""


def bare(move: str) -> str:
    """A move as its hand's rules know it, without the seat."""
    return move[2:] if mover(move) else move


def _seat_mark(match: Match) -> str:
    return pile_name(match.hand.turn, match.setup.players) + ":" if is_theirs(match) else ""


def legal_moves(match: Match) -> list[str]:
    if match.hand.outcome:
        return [NEXT] if winner(match) is None else []
    mark = _seat_mark(match)
    return [mark + move for move in match.setup.game.moves(match.hand)]


def check_turn(match: Match, move: str) -> None:
    if winner(match) is not None:
        raise IllegalMove("The match is over")
    if match.hand.outcome and move != NEXT:
        raise IllegalMove("This hand is over: go on to the next")
    if move == NEXT and not match.hand.outcome:
        raise IllegalMove("This hand isn't over yet")
    if mover(move) != _seat_mark(match)[:1]:
        players = match.setup.players
        if mover(move) not in [""] + [pile_name(seat, players) for seat in range(1, players)]:
            raise IllegalMove(f"{quoted(move)} is not a move: no opponent sits there")
        name = seat_name(match.hand.turn, players)
        raise IllegalMove(f"It is {name}'s turn" if is_theirs(match) else "It is your turn")


def play(match: Match, move: str) -> Match:
    check_turn(match, move)
    setup = match.setup
    if move != NEXT:
        return match.at(setup.game.play(match.hand, bare(move)))
    # The first deck decides every later one, so a save needs no more cards than that.
    number = len(match.rows)
    deck = shuffled(number_from(f"{number} {setup.cards}"))
    return Match(setup, setup.game.deal(tuple(deck), setup.players, number), match.rows)


def midway(match: Match, move: str) -> Match | None:
    partway = move != NEXT and match.setup.game.midway(match.hand, bare(move))
    return match.at(partway) if partway else None


def choose(match: Match) -> str:
    game = match.setup.game
    sight = game.sight(match.hand, match.totals)
    move = game.strong(sight).move if match.setup.level == STRONG else game.casual(sight)
    return _seat_mark(match) + move
