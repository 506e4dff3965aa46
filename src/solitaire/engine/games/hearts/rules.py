"""One hand of Hearts.

Each player passes three cards, except in every fourth hand. The two of clubs leads. Follow suit if
you can; the highest card of the suit led takes the trick, and leads to the next. No points may go
on the first trick, and no heart may be led until one has been played, unless there is no choice.
Each heart counts 1 and the queen of spades 13, but whoever takes them all shoots the moon, and the
others score 26 instead.

By the rule `queen`, she breaks hearts too. By the rule `jack`, whoever takes the jack of diamonds
scores 10 less, and a moon doesn't need it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import ACE, DECK, RANK, SUIT
from ...errors import IllegalMove, quote
from ...match.hands import YOU, Hand, Outcome
from ...match.piles import by_suit
from ...words import say, sentences

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...match.hands import Cards
    from ...options import Rules
    from ...words import Message

PLAYERS = 4
TRICKS = 13
PASS_SIZE = 3
MOON = 26
HEARTS = 2
SPADES = 3
FIRST_LEAD = "2c"
QUEEN = "Qs"
JACK = "Jd"
JACK_POINTS = -10
# How many seats to the left the cards go, hand by hand: left, right, across, and hold.
PASSES = (1, 3, 2, 0)

HEIGHT = {card: 14 if RANK[card] == ACE else RANK[card] for card in DECK}
POINTS = {card: 13 if card == QUEEN else int(SUIT[card] == HEARTS) for card in DECK}
IN_ORDER = tuple(by_suit(DECK, True))
_PLACE = {card: place for place, card in enumerate(IN_ORDER)}


def in_order(cards: Sequence[str]) -> Cards:
    """Suit by suit, each from its lowest card."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def points_in(cards: Sequence[str]) -> int:
    return sum(POINTS[card] for card in cards)


def winning_card(trick: Cards) -> str:
    """The highest card of the suit that was led."""
    best = trick[0]
    for card in trick:
        if SUIT[card] == SUIT[best] and HEIGHT[card] > HEIGHT[best]:
            best = card
    return best


def _first_to_lead(held: tuple[Cards, ...]) -> int:
    return [FIRST_LEAD in cards for cards in held].index(True)


class Trick:
    """Four cards, in the order that they were played."""

    def __init__(self, leader: int, cards: Cards) -> None:
        self.leader = leader
        self.cards = cards
        self.taker = (leader + cards.index(winning_card(cards))) % PLAYERS


class HeartsHand(Hand):
    def __init__(self, deck: Cards, rules: Rules, number: int) -> None:
        held = tuple(in_order(deck[seat * TRICKS : (seat + 1) * TRICKS]) for seat in range(PLAYERS))
        self.direction = PASSES[number % len(PASSES)]
        self.is_passing = self.direction != 0
        super().__init__(deck, rules, held, YOU if self.is_passing else _first_to_lead(held))
        self.passed: tuple[Cards, ...] = ()  # By each seat that has chosen.
        self.leader = self.turn
        self.trick: Cards = ()
        self.tricks: tuple[Trick, ...] = ()
        self.points: tuple[int, ...] = (0,) * PLAYERS
        self.is_broken = False
        self.jack_taker: int | None = None  # Where the jack counts.

    def counted(self, seat: int) -> int:
        """What a seat has taken, with the jack. Its `points` are only the hearts and the queen."""
        return self.points[seat] + JACK_POINTS * (seat == self.jack_taker)

    def counts(self, card: str) -> int:
        return JACK_POINTS if card == JACK and self.has_rule("jack") else POINTS[card]

    def passer_to(self, seat: int) -> int:
        return (seat - self.direction) % PLAYERS

    def received(self, seat: int) -> Cards:
        return self.passed[self.passer_to(seat)] if len(self.passed) == PLAYERS else ()

    def playable(self) -> tuple[list[str], Message]:
        """The cards that the seat to move may play, and the rule that bars the rest."""
        held = self.held[self.turn]
        if self.trick:
            led = self.trick[0][1]
            cards, rule = [card for card in held if card[1] == led], say("hearts-follow", suit=led)
            if not (cards or self.tricks):
                cards, rule = [card for card in held if not POINTS[card]], say("hearts-no-points")
        elif self.tricks:
            cards = [card for card in held if self.is_broken or SUIT[card] != HEARTS]
            rule = say("hearts-not-broken")
        else:
            cards, rule = [FIRST_LEAD], say("hearts-two-must-lead")
        return cards or list(held), rule

    def moves(self) -> list[str]:
        if not self.is_passing:
            return self.playable()[0] if len(self.trick) < PLAYERS else []
        held = self.held[self.turn]
        return [
            held[first] + "+" + held[second] + "+" + third
            for first in range(len(held))
            for second in range(first + 1, len(held))
            for third in held[second + 1 :]
        ]

    def play(self, move: str) -> HeartsHand:
        laid = self._lay(self._checked(move))
        if not laid._all_have_laid():
            return laid
        return laid._exchange_passes() if laid.is_passing else laid._take_trick()

    def midway(self, move: str) -> HeartsHand | None:
        """Four passes, or a whole trick, before they are picked up."""
        laid = self._lay(self._checked(move))
        return laid if laid._all_have_laid() else None

    def _checked(self, move: str) -> Cards:
        cards = move.split("+")
        for card in cards:
            if card not in RANK:
                why = say("hearts-not-a-move", move=quote(move), passing=self.is_passing)
                raise IllegalMove(why)
            self.check_holds(card)
        if self.is_passing:
            if len(cards) != PASS_SIZE or len(set(cards)) != PASS_SIZE:
                raise IllegalMove(say("hearts-pass-three"))
            return in_order(cards)
        if len(cards) > 1:
            raise IllegalMove(say("hearts-no-passing-now"))
        allowed, rule = self.playable()
        if move not in allowed:
            raise IllegalMove(rule)
        return (move,)

    def _lay(self, cards: Cards) -> HeartsHand:
        own, ids, left = self.held[self.turn], self.ids, (self.turn + 1) % PLAYERS
        kept = tuple(card for card in own if card not in cards)
        if self.turn != YOU:
            # They leave from the end of the fan. Ids that stayed with their cards would tell
            # which ones an opponent had been passed.
            ids = dict(ids)
            ids.update(zip(kept + cards, sorted([ids[card] for card in own])))
        held, trick = self.holding(kept), self.trick + cards
        if self.is_passing:
            passed = self.passed + (cards,)
            return self.changed(held=held, ids=ids, passed=passed, turn=left or self.turn)
        turn = left if len(trick) < PLAYERS else Trick(self.leader, trick).taker
        is_broken = self.is_broken or SUIT[cards[0]] == HEARTS
        is_broken = is_broken or (cards[0] == QUEEN and self.has_rule("queen"))
        return self.changed(held=held, ids=ids, trick=trick, turn=turn, is_broken=is_broken)

    def _all_have_laid(self) -> bool:
        return len(self.passed if self.is_passing else self.trick) == PLAYERS

    def _exchange_passes(self) -> HeartsHand:
        held = tuple(in_order(self.held[seat] + self.received(seat)) for seat in range(PLAYERS))
        first = _first_to_lead(held)
        return self.changed(held=held, is_passing=False, turn=first, leader=first)

    def _take_trick(self) -> HeartsHand:
        trick, points = Trick(self.leader, self.trick), list(self.points)
        points[trick.taker] += points_in(trick.cards)
        has_jack = JACK in trick.cards and self.has_rule("jack")
        after = self.changed(
            trick=(),
            tricks=self.tricks + (trick,),
            points=tuple(points),
            leader=trick.taker,
            jack_taker=trick.taker if has_jack else self.jack_taker,
        )
        return after.changed(outcome=after._score()) if len(after.tricks) == TRICKS else after

    def _score(self) -> Outcome:
        points = tuple(self.counted(seat) for seat in range(PLAYERS))
        if MOON in self.points:
            words = say("hearts-moon", seat=self.seats[self.points.index(MOON)], points=MOON)
            if self.jack_taker is not None:
                jack = say("hearts-jack-taken", seat=self.seats[self.jack_taker])
                words = sentences(words, jack)
            turned = [own + MOON - 2 * taken for own, taken in zip(points, self.points)]
            return Outcome(tuple(turned), words)
        takers = [(seat, taken) for seat, taken in zip(self.seats, points) if taken]
        shares = [say("match-points", seat=seat, points=taken) for seat, taken in takers]
        return Outcome(points, say("hearts-points-taken", shares=shares))
