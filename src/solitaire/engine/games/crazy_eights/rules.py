"""One hand of Crazy Eights.

Play a card of the suit or the rank on top, or an eight, which names a suit. If you can't, draw
until you can. When the stock ends, the discards under the top one are shuffled into a new one, up
to five times. The first to go out scores what the others hold. If a player can neither play nor
draw the hand is blocked, and whoever holds least scores the difference from each of the others.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import NAME, RANK, RANK_NAMES, SUIT, SUIT_NAMES, SUITS
from ...errors import IllegalMove, quoted
from ...match.hands import Hand, Outcome
from ...match.seats import does
from ...shuffle import number_from, shuffled

if TYPE_CHECKING:
    from ...match.hands import Cards

DRAW = "draw"
EIGHT = 8
# With a few cards in the stock, two players can pass the same ones round for ever.
MOST_SHUFFLES = 5


class Eights(Hand):
    def __init__(self, deck: Cards, players: int, number: int) -> None:
        size = 7 if players == 2 else 5
        held = tuple(deck[seat * size : (seat + 1) * size] for seat in range(players))
        super().__init__(held, number % players)
        rest = deck[players * size :]
        # An eight can't start the discards, so it goes under the stock.
        while RANK[rest[0]] == EIGHT:
            rest = rest[1:] + rest[:1]
        self.ids = {card: place for place, card in enumerate(deck)}
        self.stock = rest[1:]  # The next to be drawn is first.
        self.discards = rest[:1]
        self.suit = SUIT[rest[0]]
        self.shuffles = 0
        # For each seat, the suit that it last had to draw on. All at the table saw that.
        self.lacks: tuple[int | None, ...] = (None,) * players


def value(card: str) -> int:
    return 50 if RANK[card] == EIGHT else min(RANK[card], 10)


def fits(card: str, top: str, suit: int) -> bool:
    return RANK[card] in (EIGHT, RANK[top]) or SUIT[card] == suit


def names_a_suit(card: str, cards: Cards) -> bool:
    return RANK[card] == EIGHT and len(cards) > 1


def plays(cards: Cards, top: str, suit: int) -> list[str]:
    """An eight is written with the suit that it names, as in "8h-s". A last card names none."""
    moves = []
    for card in cards:
        if names_a_suit(card, cards):
            moves += [card + "-" + named for named in SUITS]
        elif fits(card, top, suit):
            moves.append(card)
    return moves


def legal_moves(hand: Eights) -> list[str]:
    return plays(hand.held[hand.turn], hand.discards[-1], hand.suit) or [DRAW]


def play(hand: Eights, move: str) -> Eights:
    if move not in legal_moves(hand) and not _names_a_needless_suit(hand, move):
        raise IllegalMove(_why_not(hand, move))
    after = _draw(hand) if move == DRAW else _discard(hand, move[:2], SUITS.index(move[-1]))
    if not after.held[hand.turn]:
        return after.changed(outcome=_gone_out(after, hand.turn))
    if legal_moves(after) == [DRAW] and not after.stock:
        return after.changed(outcome=_blocked(after))
    return after


def _names_a_needless_suit(hand: Eights, move: str) -> bool:
    """Release 1.0 had even a last eight name one, so saves, links and programs still may."""
    card, _, named = move.partition("-")
    return hand.held[hand.turn] == (card,) and RANK[card] == EIGHT and named in list(SUITS)


def what_fits(hand: Eights) -> str:
    suit, rank = SUIT_NAMES[hand.suit][:-1], RANK[hand.discards[-1]]
    if rank == EIGHT:
        return f"a {suit} or an eight"
    return f"a {suit}, {'an' if rank == 1 else 'a'} {RANK_NAMES[rank]} or an eight"


def _why_not(hand: Eights, move: str) -> str:
    card = move[:2]
    if move == DRAW:
        return "You may draw only when you can't play"
    if card in RANK and card not in hand.held[hand.turn]:
        return f"You don't hold the {NAME[card]}"
    if move == card and card in RANK:
        return "Name a suit for the eight" if RANK[card] == EIGHT else "Play " + what_fits(hand)
    return f"{quoted(move)} is not a move: write draw, a card such as 7h, or 8h-s for an eight"


def _discard(hand: Eights, card: str, suit: int) -> Eights:
    kept = tuple(each for each in hand.held[hand.turn] if each != card)
    after = hand.changed(
        held=hand.holding(hand.turn, kept),
        discards=hand.discards + (card,),
        suit=suit,
        turn=(hand.turn + 1) % len(hand.held),
    )
    return _restocked(after) if kept else after


def _draw(hand: Eights) -> Eights:
    seat = hand.turn
    after = hand.changed(
        held=hand.holding(seat, hand.held[seat] + hand.stock[:1]),
        stock=hand.stock[1:],
        lacks=hand.lacks[:seat] + (hand.suit,) + hand.lacks[seat + 1 :],
    )
    return _restocked(after)


def _restocked(hand: Eights) -> Eights:
    """The discards are shuffled only when someone needs to draw."""
    under = hand.discards[:-1]
    if hand.stock or not under or hand.shuffles == MOST_SHUFFLES or legal_moves(hand) != [DRAW]:
        return hand
    stock = tuple(shuffled(number_from(" ".join(under)), under))
    # Cards that kept their ids could be followed through the shuffle.
    ids = dict(hand.ids)
    ids.update(zip(stock, sorted(hand.ids[card] for card in under)))
    top = hand.discards[-1:]
    return hand.changed(stock=stock, discards=top, ids=ids, shuffles=hand.shuffles + 1)


def count(cards: Cards) -> int:
    return sum(value(card) for card in cards)


def _gone_out(hand: Eights, seat: int) -> Outcome:
    players, points = len(hand.held), sum(count(cards) for cards in hand.held)
    return Outcome(
        tuple(points if each == seat else 0 for each in range(players)),
        f"{does(seat, players, 'go')} out. The cards left in hand count {points}.",
    )


def _blocked(hand: Eights) -> Outcome:
    counts = [count(cards) for cards in hand.held]
    least = min(counts)
    points = sum(counts) - least * len(counts)
    return Outcome(
        tuple(points if each == least else 0 for each in counts),
        f"The hand is blocked. The lowest count, {least}, scores the differences: {points}.",
    )
