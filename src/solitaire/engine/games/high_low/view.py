"""What the player may know of a run, and what a touch means."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import NAME, RANK, RANK_NAMES, RANKS
from ...errors import IllegalMove
from ...game import PLAYING
from ...view import button, pile, sign
from ...words import capitalised, counted
from .rules import HIGHER, LOWER, height, legal_moves, status

if TYPE_CHECKING:
    from ...game import Json, Pick
    from .rules import State

_RISING = RANKS[1:] + RANKS[0]
_BUTTONS = ((LOWER, "▼ Lower"), (HIGHER, "▲ Higher"))


def view(state: State) -> Json:
    """The cards that have gone lie by rank, for anyone who would count them."""
    cards, top, calls = state.cards, state.turned - 1, legal_moves(state)
    deck = pile("s", "deck", range(len(cards) - 1, top, -1), (), 0)
    deck["note"] = counted(len(cards) - state.turned, "card")
    piles = [deck, pile("w", "the card to call on", [top], [cards[top]], 0)]
    for rank in _RISING:
        ids = [place for place in range(top) if cards[place][0] == rank]
        label = "gone at rank " + RANK_NAMES[RANK[rank + "s"]]
        piles.append(pile("r" + rank, label, ids, [cards[place] for place in ids], 0, rank))
    seen = {
        "piles": piles,
        "counters": {"score": state.streak, "stock": len(cards) - state.turned},
        "signs": [sign("streak", str(state.streak), "in a row")],
        "buttons": [button(call, label) for call, label in _BUTTONS if calls],
        "moves": [{"move": call, "picks": [call], "say": "Call " + call} for call in calls],
    }
    if status(state) != PLAYING:
        seen["ending"] = _ending(state)
    return seen


def _ending(state: State) -> str:
    if not state.wrong:
        return "You called the whole deck."
    last, turned = state.seen[-2:]
    way = HIGHER if height(turned) > height(last) else LOWER
    return f"The {NAME[turned]} was {way} than the {NAME[last]}."


def interpret(_state: State, picks: list[Pick]) -> str:
    if picks[-1] not in (HIGHER, LOWER):
        raise IllegalMove("Call the next card: Higher or Lower")
    return str(picks[-1])


def narrate(before: State, _call: str, after: State) -> str:
    verdict = "Wrong" if after.wrong else "Right" if after.streak > before.streak else "Equal"
    return f"{capitalised(NAME[after.seen[-1]])}. {verdict}. Streak {after.streak}."


def text(state: State) -> str:
    left = counted(len(state.cards) - state.turned, "card")
    lines = [f"Card: {state.seen[-1]}", f"Streak {state.streak}, with {left} left"]
    return "\n".join(lines + ["Gone: " + " ".join(state.seen[:-1])] * (state.turned > 1))
