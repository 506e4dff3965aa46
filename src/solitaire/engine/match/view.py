"""What the player may know of a match, to see, to hear or to read."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..view import button, sign
from ..words import joined
from .rules import GOAL, NEXT, bare, is_theirs, winner
from .seats import YOU, does, pile_name, seat_name

if TYPE_CHECKING:
    from ..game import Json
    from .rules import Match


def view(match: Match) -> Json:
    game, hand, players = match.setup.game, match.hand, match.setup.players
    seen, totals = game.table(hand), match.totals
    seats = [
        sign(
            pile_name(seat, players),
            f"{seat_name(seat, players)}: {totals[seat]}",
            game.standing(hand, seat),
            seat == hand.turn and not hand.outcome,
        )
        for seat in range(players)
    ]
    seen.update(counters={"score": None}, signs=seats + seen.get("signs", []))
    seen.update(round=len(match.earlier), sheet=_sheet(match), moves=[])
    if hand.outcome or is_theirs(match):
        seen.update(buttons=[], prompt="", choose=1)
    else:
        seen["moves"] = [game.listed(hand, move) for move in game.moves(hand)]
    if winner(match) is not None:
        seen["ending"] = _ending(match)
    elif hand.outcome:
        seen["buttons"] = [button(NEXT, "Next hand")]
        seen["moves"] = [{"move": NEXT, "picks": [NEXT], "say": "Deal the next hand"}]
    return seen


def _sheet(match: Match) -> Json:
    players, outcome = match.setup.players, match.hand.outcome
    best = "lowest" if match.setup.game.lowest_wins else "highest"
    return {
        "names": [seat_name(seat, players) for seat in range(players)],
        "rows": [list(row) for row in match.rows],
        "totals": list(match.totals),
        "goal": f"The match ends at {GOAL}, and the {best} total wins.",
        "outcome": outcome and outcome.words,
    }


def _totals(match: Match) -> str:
    players, totals = match.setup.players, match.totals
    return joined([f"{seat_name(seat, players)} {totals[seat]}" for seat in range(players)])


def _ending(match: Match) -> str:
    seat = winner(match) or YOU
    return f"{does(seat, match.setup.players, 'win')} the match with {match.totals[seat]}."


def narrate(before: Match, move: str, after: Match) -> str:
    hand = after.hand
    if move == NEXT:
        said = f"Hand {len(after.earlier) + 1}."
    else:
        said = before.setup.game.narrate(before.hand, bare(move), hand)
    if hand.outcome:
        return f"{said} {hand.outcome.words} Totals: {_totals(after)}."
    if move == NEXT and hand.turn == YOU:
        # No move has been heard yet that would tell the player what is wanted.
        return f"{said} Your turn. {before.setup.game.table(hand)['prompt']}."
    comes_round = hand.turn == YOU and before.hand.turn != YOU
    return said + " Your turn." if comes_round else said


def text(match: Match) -> str:
    lines = [f"Hand {len(match.earlier) + 1}. {_totals(match)}.", match.setup.game.text(match.hand)]
    if match.hand.outcome:
        lines.append(match.hand.outcome.words)
    return "\n".join(lines if winner(match) is None else lines + [_ending(match)])
