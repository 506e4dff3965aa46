"""One hand of Gin Rummy. melds.py says what melds and deadwood are.

Each has ten cards. The first upcard is offered to the non-dealer and then to the dealer; if both
pass, the non-dealer draws from the stock. A turn is to draw from the stock or take the top discard,
and then to discard any card but the one just taken.

A player whose discard leaves deadwood of 10 or less may knock. The other lays off cards on the
knocker's melds, and the knocker scores the difference in deadwood. A knocker who hasn't less is
undercut: the other scores the difference and 25. No deadwood is gin, which scores the other's
deadwood and 25, with no lay-offs. A discard with two cards left in the stock ends in a draw.

By the rule `oklahoma`, the first upcard's value is the most that a knock may have. An ace allows
only gin, and a spade doubles the hand's points.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import ACE, RANK
from ...errors import IllegalMove, quote
from ...match.hands import YOU, Hand, Outcome
from ...words import say, sentences
from .melds import VALUE, arranged, deadwood_by_discard, defended, in_order, without

if TYPE_CHECKING:
    from ...match.hands import Cards
    from ...options import Rules
    from ...words import Message
    from .melds import Spread

HAND_SIZE = 10
KNOCK_LIMIT = 10
BONUS = 25
LAST_STOCK = 2

DRAW = "draw"
TAKE = "take"
PASS = "pass"
DISCARD = "discard"  # Its move is just the card.
KNOCK = "knock-"


def card_in(move: str) -> str:
    return move[len(KNOCK) :] if move.startswith(KNOCK) else move


def discard_options(cards: Cards, just_taken: str) -> dict[str, int]:
    """The cards that may be discarded, each with the deadwood that it would leave."""
    left = deadwood_by_discard(cards)
    return {card: left[card] for card in left if card != just_taken}


class GinHand(Hand):
    def __init__(self, deck: Cards, rules: Rules, number: int) -> None:
        held = (deck[:HAND_SIZE], deck[HAND_SIZE : 2 * HAND_SIZE])
        super().__init__(deck, rules, held, number % len(held))
        self.discards = deck[2 * HAND_SIZE : 2 * HAND_SIZE + 1]
        self.stock = deck[2 * HAND_SIZE + 1 :]  # The next to be drawn is first.
        upcard, is_oklahoma = self.discards[0], self.has_rule("oklahoma")
        self.limit = KNOCK_LIMIT if not is_oklahoma else 0 if RANK[upcard] == ACE else VALUE[upcard]
        self.is_doubled = is_oklahoma and upcard[1] == "s"
        self.drawn = ""  # The card that came in this turn, until the discard.
        # What both have seen: each a seat, its action, and the upcard that it took, left or threw.
        self.actions: tuple[tuple[int, str, str], ...] = ()
        self.spreads: tuple[Spread, ...] = ()  # Each seat's, once the hand is over.

    @property
    def just_taken(self) -> str:
        return self.drawn if self.drawn and self.actions[-1][1] == TAKE else ""

    def draw_options(self) -> list[str]:
        if self.drawn:
            return []
        if self.actions and self.actions[-1][1] != PASS:
            return [DRAW, TAKE]
        return [DRAW] if len(self.actions) == 2 else [TAKE, PASS]

    def how_to_draw(self) -> Message:
        options = self.draw_options()
        if options == [DRAW]:
            return say("gin-both-passed")
        return say("gin-take-or-pass") if PASS in options else say("gin-draw-or-take")

    def moves(self) -> list[str]:
        if not self.drawn:
            return self.draw_options()
        left = discard_options(self.held[self.turn], self.just_taken)
        cards = in_order(list(left))
        return list(cards) + [KNOCK + card for card in cards if left[card] <= self.limit]

    def play(self, move: str) -> GinHand:
        if move in (DRAW, TAKE, PASS):
            return self._draw(move)
        card = card_in(move)
        if card not in RANK:
            raise IllegalMove(say("gin-not-a-move", move=quote(move)))
        after = self._discard(card)
        if move != card:
            return after._knock(self.turn)
        if len(after.stock) == LAST_STOCK:
            outcome = Outcome((0, 0), say("gin-drawn-hand"))
            return after.changed(outcome=outcome, spreads=tuple(map(arranged, after.held)))
        return after

    def _draw(self, move: str) -> GinHand:
        if move not in self.draw_options():
            raise IllegalMove(say("gin-drawn-already") if self.drawn else self.how_to_draw())
        seat, upcard = self.turn, self.discards[-1]
        actions = self.actions + ((seat, move, upcard),)
        if move == PASS:
            return self.changed(actions=actions, turn=1 - seat)
        card = upcard if move == TAKE else self.stock[0]
        return self.changed(
            held=self.holding(self.held[seat] + (card,)),
            discards=self.discards[:-1] if move == TAKE else self.discards,
            stock=self.stock if move == TAKE else self.stock[1:],
            drawn=card,
            actions=actions,
        )

    def _discard(self, card: str) -> GinHand:
        if not self.drawn:
            raise IllegalMove(self.how_to_draw())
        self.check_holds(card)
        if card == self.just_taken:
            raise IllegalMove(say("gin-straight-back"))
        return self.changed(
            held=self.holding(without(self.held[self.turn], (card,))),
            discards=self.discards + (card,),
            drawn="",
            actions=self.actions + ((self.turn, DISCARD, card),),
            turn=1 - self.turn,
        )

    def _knock(self, seat: int) -> GinHand:
        knocker = arranged(self.held[seat], self.discards)
        if knocker.count > self.limit:
            raise IllegalMove(say("gin-too-much", deadwood=knocker.count, most=self.limit))
        defender = defended(self.held[1 - seat], knocker.melds if knocker.count else ())
        outcome = self._score(seat, knocker.count, defender.count)
        spreads = (knocker, defender) if seat == YOU else (defender, knocker)
        return self.changed(outcome=outcome, spreads=spreads)

    def _score(self, seat: int, knocker: int, defender: int) -> Outcome:
        name = self.seats[seat]
        if knocker == 0:
            winner, points = seat, defender + BONUS
            words = say("gin-goes-gin", seat=name, bonus=BONUS, against=defender)
        elif knocker < defender:
            winner, points = seat, defender - knocker
            words = say("gin-wins", seat=name, deadwood=knocker, against=defender, points=points)
        else:
            winner, points = 1 - seat, knocker - defender + BONUS
            words = sentences(
                say("gin-knocks", seat=name, deadwood=knocker),
                say("gin-undercuts", seat=self.seats[winner], deadwood=defender, points=points),
            )
        if self.is_doubled:
            points *= 2
            words = sentences(words, say("gin-doubled", points=points))
        return Outcome((points, 0) if winner == YOU else (0, points), words)
