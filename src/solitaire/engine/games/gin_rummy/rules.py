"""One hand of Gin Rummy. melds.py says what melds and deadwood are.

Each has ten cards. The first upcard is offered to the non-dealer and then to the dealer; if both
pass, the non-dealer draws from the stock. A turn is to draw from the stock or take the top discard,
and then to discard any card but the one just taken.

A player whose discard leaves deadwood of 10 or less may knock. The other lays off cards on the
knocker's melds, and the knocker scores the difference in deadwood. A knocker who hasn't less is
undercut: the other scores the difference and 25. No deadwood is gin, which scores the other's
deadwood and 25, with no lay-offs. A discard with two cards left in the stock ends in a draw.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import NAME
from ...errors import IllegalMove, quoted
from ...match.hands import Hand, Outcome
from ...match.seats import YOU, does
from .melds import arranged, deadwood_by_discard, defended, in_order, without

if TYPE_CHECKING:
    from ...match.hands import Cards
    from .melds import Spread

PLAYERS = 2
HAND_SIZE = 10
KNOCK_LIMIT = 10
BONUS = 25
LAST_STOCK = 2

DRAW = "draw"
TAKE = "take"
PASS = "pass"
DISCARD = "discard"  # Its move is just the card.
KNOCK = "knock-"


class Gin(Hand):
    def __init__(self, deck: Cards, _players: int, number: int) -> None:
        held = (deck[:HAND_SIZE], deck[HAND_SIZE : 2 * HAND_SIZE])
        super().__init__(held, number % PLAYERS)
        self.ids = {card: place for place, card in enumerate(deck)}
        self.discards = deck[2 * HAND_SIZE : 2 * HAND_SIZE + 1]
        self.stock = deck[2 * HAND_SIZE + 1 :]  # The next to be drawn is first.
        self.drawn = ""  # The card that came in this turn, until the discard.
        # What both have seen: each a seat, its deed, and the upcard that it took, left or threw.
        self.deeds: tuple[tuple[int, str, str], ...] = ()
        self.spreads: tuple[Spread, ...] = ()  # Each seat's, once the hand is over.

    @property
    def just_taken(self) -> str:
        return self.drawn if self.drawn and self.deeds[-1][1] == TAKE else ""


def legal_moves(hand: Gin) -> list[str]:
    if not hand.drawn:
        return ways_to_begin(hand)
    left = choices(hand.held[hand.turn], hand.just_taken)
    cards = in_order(list(left))
    return list(cards) + [KNOCK + card for card in cards if left[card] <= KNOCK_LIMIT]


def choices(cards: Cards, just_taken: str) -> dict[str, int]:
    """The cards that may be discarded, each with the deadwood that it would leave."""
    left = deadwood_by_discard(cards)
    return {card: left[card] for card in left if card != just_taken}


def ways_to_begin(hand: Gin) -> list[str]:
    if hand.deeds and hand.deeds[-1][1] != PASS:
        return [DRAW, TAKE]
    return [DRAW] if len(hand.deeds) == PLAYERS else [TAKE, PASS]


def play(hand: Gin, move: str) -> Gin:
    if move in (DRAW, TAKE, PASS):
        return _begin(hand, move)
    card = card_in(move)
    if card not in NAME:
        raise IllegalMove(f"{quoted(move)} is not a move: write draw, take, pass, 7h or knock-7h")
    after = _discard(hand, card)
    if move != card:
        return _knock(after, hand.turn)
    if len(after.stock) == LAST_STOCK:
        outcome = Outcome((0, 0), "Two cards are left in the stock, so the hand is a draw.")
        return after.changed(outcome=outcome, spreads=tuple(map(arranged, after.held)))
    return after


def card_in(move: str) -> str:
    return move[len(KNOCK) :] if move.startswith(KNOCK) else move


def what_to_begin_with(hand: Gin) -> str:
    ways = ways_to_begin(hand)
    if ways == [DRAW]:
        return "You both passed, so draw from the stock"
    return "Take the upcard, or pass" if PASS in ways else "Draw a card, or take the discard"


def _begin(hand: Gin, move: str) -> Gin:
    if hand.drawn:
        raise IllegalMove("You have drawn already: now discard")
    if move not in ways_to_begin(hand):
        raise IllegalMove(what_to_begin_with(hand))
    seat, upcard = hand.turn, hand.discards[-1]
    deeds = hand.deeds + ((seat, move, upcard),)
    if move == PASS:
        return hand.changed(deeds=deeds, turn=1 - seat)
    card = upcard if move == TAKE else hand.stock[0]
    return hand.changed(
        held=hand.holding(seat, hand.held[seat] + (card,)),
        discards=hand.discards[:-1] if move == TAKE else hand.discards,
        stock=hand.stock if move == TAKE else hand.stock[1:],
        drawn=card,
        deeds=deeds,
    )


def _discard(hand: Gin, card: str) -> Gin:
    seat = hand.turn
    if not hand.drawn:
        raise IllegalMove(what_to_begin_with(hand))
    if card not in hand.held[seat]:
        raise IllegalMove(f"You don't hold the {NAME[card]}")
    if card == hand.just_taken:
        raise IllegalMove("The card that you have just taken can't go straight back")
    return hand.changed(
        held=hand.holding(seat, without(hand.held[seat], (card,))),
        discards=hand.discards + (card,),
        drawn="",
        deeds=hand.deeds + ((seat, DISCARD, card),),
        turn=1 - seat,
    )


def _knock(hand: Gin, seat: int) -> Gin:
    knocker = arranged(hand.held[seat], hand.discards)
    if knocker.count > KNOCK_LIMIT:
        raise IllegalMove(f"That leaves deadwood of {knocker.count}: a knock needs 10 or less")
    defender = defended(hand.held[1 - seat], knocker.melds if knocker.count else ())
    spreads = (knocker, defender) if seat == YOU else (defender, knocker)
    return hand.changed(outcome=_scored(seat, knocker.count, defender.count), spreads=spreads)


def _scored(seat: int, knocker: int, defender: int) -> Outcome:
    knocks = f"{does(seat, PLAYERS, 'knock')} with {knocker}"
    if knocker == 0:
        winner, points = seat, defender + BONUS
        words = f"{does(seat, PLAYERS, 'go')} gin, for {BONUS} and {defender} in deadwood."
    elif knocker < defender:
        winner, points = seat, defender - knocker
        words = f"{knocks} against {defender}, for {points}."
    else:
        winner, points = 1 - seat, knocker - defender + BONUS
        words = f"{knocks}. {does(winner, PLAYERS, 'undercut')} with {defender}, for {points}."
    return Outcome((points, 0) if winner == YOU else (0, points), words)
