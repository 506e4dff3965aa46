"""Shooting the moon, and stopping another from doing so."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import SUIT
from .danger import below
from .rules import HEARTS, HEIGHT, MOON, PASS_SIZE, POINTS, QUEEN, points_in
from .sight import SURE, suits_of

if TYPE_CHECKING:
    from collections.abc import Sequence

    from .sight import Sight

# In hundredths of a point, what it is worth to stop a seat that has every point so far, for each of
# its hearts. The queen counts as a few.
FEAR = 150
QUEEN_AS_HEARTS = 2
ALARM = 5 * FEAR
# With this many points in hand, it is worth going on with a loser.
COMMITTED = 14


def losers(sight: Sight, cards: Sequence[str]) -> list[str]:
    """Those that would be beaten if each suit were led from the top."""
    beaten = []
    for suit, own in enumerate(suits_of(cards)):
        out = sight.outstanding[suit]
        for card in own[::-1]:
            if out and HEIGHT[out[-1]] > HEIGHT[card]:
                beaten.append(card)
                out = out[:-1]
            # A round draws about two of the lowest, while there are enough to go round.
            out = out[2 if len(out) > 3 else 1 :]
    return beaten


def _is_strong_enough(sight: Sight, cards: Sequence[str], spare: int) -> bool:
    beaten = losers(sight, cards)
    return len(beaten) <= spare and not points_in(beaten)


def pass_to_shoot(sight: Sight) -> list[str] | None:
    """Three cards whose going leaves only winners, hearts among them."""
    beaten = losers(sight, sight.cards)
    if len(beaten) > PASS_SIZE + 1:
        return None
    ranked = sorted(
        [(card not in beaten, not POINTS[card], HEIGHT[card], card) for card in sight.cards]
    )
    given = [each[-1] for each in ranked[:PASS_SIZE]]
    kept = [card for card in sight.cards if card not in given]
    return given if "Ah" in kept and _is_strong_enough(sight, kept, 1) else None


def card_to_shoot(sight: Sight) -> str | None:
    """The next card of an attempt, if the hand is good for one."""
    if sum(sight.points[1:]) or sight.points[0] == MOON:
        return None
    spare = int(len(sight.cards) > 8 or sight.points[0] >= COMMITTED)
    if not _is_strong_enough(sight, sight.cards, spare):
        return None
    beaten = losers(sight, sight.cards)
    if not sight.trick:
        # Early on, a loser can go on a clean trick. Hearts wait, as they give the plan away.
        early = len(sight.cards) > 8
        return max(
            ((card in beaten) == early, SUIT[card] != HEARTS, HEIGHT[card], card)
            for card in sight.legal
        )[-1]
    top = sight.legal[-1]
    follows = SUIT[top] == SUIT[sight.winning]
    if follows and HEIGHT[top] > HEIGHT[sight.winning]:
        return top
    clean = [(card not in beaten, HEIGHT[card], card) for card in sight.legal if not POINTS[card]]
    return min(clean)[-1] if clean and not points_in(sight.trick) else None


def sole_taker(sight: Sight) -> int:
    """The other seat that has every point so far, or else 0."""
    most = max(sight.points)
    return sight.points.index(most) if most == sum(sight.points) else 0


def threat(sight: Sight) -> tuple[int, int]:
    """The other seat that may be shooting, and what it is worth to stop it. Otherwise zeros."""
    most, seat = max(sight.points), sole_taker(sight)
    if not seat:
        return 0, 0
    has_queen = not (sight.is_queen_out or QUEEN in sight.cards or QUEEN in sight.trick)
    hearts = most - POINTS[QUEEN] + QUEEN_AS_HEARTS if has_queen else most
    return seat, FEAR * hearts


def stopper(sight: Sight, hearts: list[str]) -> int:
    """The chance that these hearts can take a trick from a shooter, by outlasting the higher."""
    out = sight.outstanding[HEARTS]
    if not (hearts and out):
        return 0
    above = len(out) - len(below(out, hearts[-1]))
    return SURE * 3 // (4 + 2 * above) if above < len(hearts) else 0
