"""One hand of Crazy Eights.

Play a card of the suit or the rank on top, or an eight, which names a suit. If you can't, draw
until you can. When the stock ends, the discards under the top one are shuffled into a new one, up
to five times. The first to go out scores what the others hold. If a player can neither play nor
draw the hand is blocked, and whoever holds least scores the difference from each of the others.

By the rule `drawing`, a player may draw by choice while the stock has cards. By the rule `actions`,
a queen skips the next player, an ace reverses the play, and a two makes the next player draw two
and miss a turn, unless they play another two, which passes on the whole debt.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import ACE, RANK, SUIT, SUITS
from ...errors import IllegalMove, quote
from ...match.hands import Hand, Outcome
from ...shuffle import number_from, shuffled
from ...words import say

if TYPE_CHECKING:
    from ...match.hands import Cards
    from ...options import Rules
    from ...words import Message

DRAW = "draw"
TWO, EIGHT, QUEEN = 2, 8, 12
# With a few cards in the stock, two players can pass the same ones round for ever.
MOST_SHUFFLES = 5


def value(card: str) -> int:
    return 50 if RANK[card] == EIGHT else min(RANK[card], 10)


def count(cards: Cards) -> int:
    return sum(value(card) for card in cards)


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


class EightsHand(Hand):
    def __init__(self, deck: Cards, rules: Rules, number: int) -> None:
        players = rules.get("players", 2)
        size = 7 if players == 2 else 5
        held = tuple(deck[seat * size : (seat + 1) * size] for seat in range(players))
        super().__init__(deck, rules, held, number % players)
        rest = deck[players * size :]
        # An eight can't start the discards, so it goes under the stock.
        while RANK[rest[0]] == EIGHT:
            rest = rest[1:] + rest[:1]
        self.stock = rest[1:]  # The next to be drawn is first.
        self.discards = rest[:1]
        self.suit = SUIT[rest[0]]
        self.shuffles = 0
        self.way = 1  # To the left, or -1 once an ace has reversed it.
        self.owed = 0  # The cards that twos have left the seat to move to draw.
        # For each seat, the suit that it last had to draw on. All at the table saw that.
        self.lacks: tuple[int | None, ...] = (None,) * players

    def next_seat(self, steps: int = 1) -> int:
        return (self.turn + steps * self.way) % len(self.held)

    def action_of(self, card: str) -> int | None:
        is_action = self.has_rule("actions") and RANK[card] in (ACE, TWO, QUEEN)
        return RANK[card] if is_action else None

    def playable(self) -> list[str]:
        cards = self.held[self.turn]
        if self.owed:
            return [card for card in cards if RANK[card] == TWO]
        return plays(cards, self.discards[-1], self.suit)

    def moves(self) -> list[str]:
        cards = self.playable()
        may_draw = self.owed or not cards or (self.stock and self.has_rule("drawing", "choice"))
        return cards + [DRAW] if may_draw else cards

    def play(self, move: str) -> EightsHand:
        if move not in self.moves() and not self._names_a_needless_suit(move):
            raise IllegalMove(self._why_not(move))
        if move != DRAW:
            after = self._discard(move[:2], SUITS.index(move[-1]))
        else:
            after = self._pay() if self.owed else self._draw()
        if not after.held[self.turn]:
            return after.changed(outcome=after._gone_out(self.turn))
        if after.stock or after.owed or after.playable():
            return after
        return after._restocked() or after.changed(outcome=after._blocked())

    def what_fits(self) -> Message:
        if self.owed:
            return say("eights-two-or-draw", count=self.owed, may=bool(self.playable()))
        return say("eights-what-fits", suit=SUITS[self.suit], rank=RANK[self.discards[-1]])

    def _names_a_needless_suit(self, move: str) -> bool:
        """Release 1.0 had even a last eight name one, so saves, links and programs still may."""
        card, _, named = move.partition("-")
        is_last = self.held[self.turn] == (card,) and not self.owed
        return is_last and RANK[card] == EIGHT and named in list(SUITS)

    def _why_not(self, move: str) -> Message:
        if move == DRAW:
            is_by_choice = self.has_rule("drawing", "choice")
            return say("eights-no-stock") if is_by_choice else say("eights-must-play")
        if move[:2] in RANK:
            self.check_holds(move[:2])
            if self.owed:
                return self.what_fits()
        if move in RANK:
            return say("eights-name-a-suit") if RANK[move] == EIGHT else self.what_fits()
        return say("eights-not-a-move", move=quote(move))

    def _discard(self, card: str, suit: int) -> EightsHand:
        action = self.action_of(card)
        return self.changed(
            held=self.holding(tuple(each for each in self.held[self.turn] if each != card)),
            discards=self.discards + (card,),
            suit=suit,
            turn=self.next_seat(2 if action == QUEEN else -1 if action == ACE else 1),
            way=-self.way if action == ACE else self.way,
            owed=self.owed + 2 if action == TWO else 0,
        )

    def _pay(self) -> EightsHand:
        """Draws what is owed, or as much of it as there is."""
        hand = self
        for _ in range(self.owed):
            hand = (hand if hand.stock else hand._restocked() or hand)._draw()
        return hand.changed(owed=0, turn=self.next_seat())

    def _draw(self) -> EightsHand:
        lack = None if self.owed else self.suit
        return self.changed(
            held=self.holding(self.held[self.turn] + self.stock[:1]),
            stock=self.stock[1:],
            lacks=self.lacks[: self.turn] + (lack,) + self.lacks[self.turn + 1 :],
        )

    def _restocked(self) -> EightsHand | None:
        under, top = self.discards[:-1], self.discards[-1:]
        if not under or self.shuffles == MOST_SHUFFLES:
            return None
        stock = tuple(shuffled(number_from(" ".join(under)), under))
        # Cards that kept their ids could be followed through the shuffle.
        ids = dict(self.ids)
        ids.update(zip(stock, sorted(self.ids[card] for card in under)))
        return self.changed(stock=stock, discards=top, ids=ids, shuffles=self.shuffles + 1)

    def _gone_out(self, seat: int) -> Outcome:
        points = sum(count(cards) for cards in self.held)
        return Outcome(
            tuple(points if each == seat else 0 for each in range(len(self.held))),
            say("eights-goes-out", seat=self.seats[seat], points=points),
        )

    def _blocked(self) -> Outcome:
        counts = [count(cards) for cards in self.held]
        least = min(counts)
        points = sum(counts) - least * len(counts)
        return Outcome(
            tuple(points if each == least else 0 for each in counts),
            say("eights-blocked", least=least, points=points),
        )
