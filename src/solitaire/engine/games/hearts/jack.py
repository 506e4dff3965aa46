"""Playing for the jack of diamonds, where it counts. Worths are in hundredths of a point."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards import SUIT
from .danger import POINT
from .rules import HEIGHT, JACK, JACK_POINTS
from .sight import SURE

if TYPE_CHECKING:
    from collections.abc import Sequence

    from .sight import Sight

PRIZE = -JACK_POINTS * POINT
# In per cent, how likely each is to win the jack if it is kept.
HOPES = {JACK: 40, "Qd": 10, "Kd": 14, "Ad": 20}


def spared(sight: Sight, cards: Sequence[str]) -> Sequence[str]:
    """Without the jack, while it counts and there is another."""
    return [card for card in cards if not (sight.wants_jack and card == JACK)] or cards


def takes(sight: Sight, card: str) -> bool:
    """Whether a card tops a trick with the jack in it, and nothing that is out could beat it."""
    if not (sight.wants_jack and JACK in sight.trick + (card,)):
        return False
    if sight.trick and (card[1] != sight.winning[1] or HEIGHT[card] < HEIGHT[sight.winning]):
        return False
    out = sight.outstanding[SUIT[card]]
    return not (sight.to_play and out and HEIGHT[out[-1]] > HEIGHT[card])


def worth_of_keeping(sight: Sight, card: str) -> int:
    is_live = sight.is_jack_out or (sight.wants_jack and JACK in sight.cards)
    return PRIZE * HOPES.get(card, 0) // 100 if is_live else 0


def worth_of_playing(sight: Sight, card: str, chance: int) -> int:
    """`chance` is that of taking the trick if the others duck, which for the jack they won't."""
    if takes(sight, card):
        return PRIZE
    gain = PRIZE * chance // SURE // 3 if sight.wants_jack and JACK in sight.trick else 0
    return gain - worth_of_keeping(sight, card)
