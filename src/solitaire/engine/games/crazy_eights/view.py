"""What the player may know of a hand of Crazy Eights, and what a touch means."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import NAME, RANK, SUIT_NAMES, SUITS
from ...errors import IllegalMove
from ...match.seats import HAND, YOU, by_suit, does, hand_pile, seat_name
from ...view import button, pile, sign
from ...words import capitalised, counted
from .rules import DRAW, EIGHT, count, legal_moves, names_a_suit, what_fits

if TYPE_CHECKING:
    from ...game import Json, Pick
    from .rules import Eights

STOCK = "s"
DISCARDS = "d"

_SYMBOLS = "♣♦♥♠"


def _suit_label(suit: int) -> str:
    # The selector asks for the plain symbol, where a phone would draw an emoji.
    return f"{_SYMBOLS[suit]}\ufe0e {capitalised(SUIT_NAMES[suit])}"


def table(hand: Eights) -> Json:
    ids, players, is_over = hand.ids, len(hand.held), hand.outcome is not None
    stock = pile(STOCK, "stock", [ids[card] for card in hand.stock][::-1], (), 0)
    stock["note"] = counted(len(hand.stock), "card")
    discards = pile(DISCARDS, "discards", [ids[card] for card in hand.discards], hand.discards, 0)
    hands = [
        hand_pile(seat, players, by_suit(hand.held[seat]), ids, is_over) for seat in range(players)
    ]
    is_named = RANK[hand.discards[-1]] == EIGHT and not is_over
    must_draw = hand.turn == YOU and legal_moves(hand) == [DRAW]
    return {
        "piles": [stock, discards] + hands,
        "signs": [sign("suit", _suit_label(hand.suit), "", True)] if is_named else [],
        "buttons": [button(SUIT_NAMES[suit], _suit_label(suit), True) for suit in range(4)],
        "prompt": "Nothing fits: draw from the stock" if must_draw else "Play " + what_fits(hand),
    }


def standing(hand: Eights, seat: int) -> str:
    cards = hand.held[seat]
    if not hand.outcome:
        return counted(len(cards), "card")
    return f"holds {count(cards)}" if cards else "went out"


def _played(move: str) -> str:
    named = ", naming " + SUIT_NAMES[SUITS.index(move[-1])] if "-" in move else ""
    return "the " + NAME[move[:2]] + named


def listed(hand: Eights, move: str) -> Json:
    if move == DRAW:
        return {"move": move, "picks": [STOCK], "say": "Draw from the stock"}
    picks: list[Pick] = [hand.ids[move[:2]]]
    if "-" in move:
        picks.append(SUIT_NAMES[SUITS.index(move[-1])])
    return {"move": move, "picks": picks, "say": "Play " + _played(move)}


def interpret(hand: Eights, picks: list[Pick]) -> str:
    first, last = picks[0], picks[-1]
    if first == STOCK:
        return DRAW
    for card in hand.held[YOU]:
        if hand.ids[card] == first and last not in (HAND, STOCK):
            is_named = names_a_suit(card, hand.held[YOU]) and last in SUIT_NAMES
            return card + "-" + str(last)[0] if is_named else card
    raise IllegalMove("Play a card from your hand onto the discards")


def narrate(before: Eights, move: str, after: Eights) -> str:
    seat, players = before.turn, len(before.held)
    if move != DRAW:
        said = f"{does(seat, players, 'play')} {_played(move)}."
        said += " One card left." if len(after.held[seat]) == 1 else ""
    elif seat == YOU:
        said = f"You draw the {NAME[before.stock[0]]}."
    else:
        said = does(seat, players, "draw") + "."
    was_shuffled = after.shuffles > before.shuffles
    return said + " The discards are shuffled into a new stock." if was_shuffled else said


def text(hand: Eights) -> str:
    players = len(hand.held)
    lines = [
        f"{seat_name(seat, players)}: {standing(hand, seat)}" for seat in range(YOU + 1, players)
    ]
    top = f"Top: {hand.discards[-1]}, {SUIT_NAMES[hand.suit]} to follow. Stock: {len(hand.stock)}"
    return "\n".join(lines + [top, "You: " + " ".join(by_suit(hand.held[YOU]))])
