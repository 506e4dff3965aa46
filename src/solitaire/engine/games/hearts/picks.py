"""What is touched to make a move, and what a touch means."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import NAME
from ...errors import IllegalMove
from ...match.seats import HAND, YOU
from .speech import last_trick, this_trick
from .state import PASSED, in_order
from .view import PASS, PLAYED, TAKEN

if TYPE_CHECKING:
    from ...game import Json, Pick
    from .state import Hearts

# Two picks that only ask a question. The answer comes as a refusal does, since no move is made.
THIS_TRICK = "trick"
LAST_TRICK = "last"


def listed(hand: Hearts, move: str) -> Json:
    ids = hand.ids
    if not hand.is_passing:
        return {"move": move, "picks": [ids[move]], "say": "Play the " + NAME[move]}
    # There are 286 passes to list, so this is kept to few steps.
    one, two, three = move.split("+")
    return {
        "move": move,
        "picks": [ids[one], ids[two], ids[three], PASS],
        "say": f"Pass the {NAME[one]}, the {NAME[two]} and the {NAME[three]}",
    }


def interpret(hand: Hearts, picks: list[Pick]) -> str:
    last = picks[-1]
    cards = [card for card in hand.held[YOU] if hand.ids[card] in picks]
    if hand.is_passing:
        if last != PASS or len(cards) != PASSED:
            raise IllegalMove("Choose three cards, and then press Pass")
        return "+".join(in_order(cards))
    if last == PASS:
        raise IllegalMove("There is no passing now: play one card")
    if len(cards) == 1 and last not in (HAND, THIS_TRICK, LAST_TRICK):
        return cards[0]
    taken = [hand.ids[card] for trick in hand.tricks for card in trick.cards]
    if last == LAST_TRICK or last in TAKEN or last in taken:
        raise IllegalMove(last_trick(hand))
    if last == THIS_TRICK or last in PLAYED or last in [hand.ids[card] for card in hand.trick]:
        raise IllegalMove(this_trick(hand))
    raise IllegalMove("Play a card from your hand")
