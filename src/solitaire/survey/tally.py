"""The verdicts on a range of deals so far, and what they say of all deals."""

import math
from collections.abc import Iterator
from itertools import islice

from solitaire.survey.plan import VERDICTS

_PAGE = 1 << 14
_FULL = (1 << _PAGE) - 1
_LARGEST_BATCH = 32
_Z_95 = 1.959964


class Tally:
    """Keeps a bit for each deal, but only in pages of the range that are begun and unfinished."""

    def __init__(self, deals: range) -> None:
        self.deals = deals
        self.counts = dict.fromkeys(VERDICTS, 0)
        self._begun: dict[int, int] = {}
        self._finished = bytearray(len(deals) // _PAGE + 1)  # At most 128 kB.

    @property
    def done(self) -> int:
        return sum(self.counts.values())

    @property
    def left(self) -> int:
        return len(self.deals) - self.done

    def add(self, deal: int, verdict: str) -> None:
        """Count a deal, unless it is outside the range or already counted."""
        if deal not in self.deals or self._has(deal):
            return
        self.counts[verdict] += 1
        page, place = divmod(deal - self.deals.start, _PAGE)
        self._begun[page] = self._begun.get(page, 0) | 1 << place
        if self._begun[page] == _FULL:
            del self._begun[page]
            self._finished[page] = True

    def missing(self) -> Iterator[int]:
        for page, finished in enumerate(self._finished):
            if not finished:
                deals = self.deals[page * _PAGE : (page + 1) * _PAGE]
                yield from (deal for deal in deals if not self._has(deal))

    def _has(self, deal: int) -> bool:
        page, place = divmod(deal - self.deals.start, _PAGE)
        return bool(self._finished[page] or self._begun.get(page, 0) >> place & 1)

    def interval(self) -> tuple[float, float]:
        """95% bounds on the share that can be won, whatever the truth about undecided deals."""
        won, unknown = self.counts["winnable"], self.counts["unknown"]
        return wilson(won, self.done)[0], wilson(won + unknown, self.done)[1]


class Batches:
    """Hands out each missing deal once."""

    def __init__(self, tally: Tally) -> None:
        self._deals = tally.missing()
        self.left = tally.left

    def take(self, workers: int) -> list[int]:
        """Batches shrink towards the end, so that no worker is left with all the hard deals."""
        size = max(1, min(_LARGEST_BATCH, self.left // (4 * workers)))
        batch = list(islice(self._deals, size))
        self.left -= len(batch)
        return batch


def wilson(wins: int, deals: int) -> tuple[float, float]:
    """Wilson's score interval, which stays sound for few deals and for shares near 0 or 1."""
    square = _Z_95**2
    middle = (wins + square / 2) / (deals + square)
    reach = _Z_95 * math.sqrt(wins * (deals - wins) / deals + square / 4) / (deals + square)
    # Rounding must not leave a share of 0 or 1 outside its own interval.
    return (middle - reach if wins else 0.0), (middle + reach if wins < deals else 1.0)
