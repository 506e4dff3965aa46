"""Advice for any game in which a card that goes home can no longer be built on."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Protocol

    class Event(Protocol):
        card: str
        onto: str | None
        goes_home: bool


def card_to_keep(ready: list[str], events: Sequence[Event], name: Callable[[str], str]) -> str:
    """A sentence about a card that could go home now, but that the line builds on first."""
    gone = []
    for event in events:
        if event.goes_home:
            gone.append(event.card)
        elif event.onto and event.onto in ready and event.onto not in gone:
            return f"Keep {name(event.onto)}: {name(event.card)} will go on it."
    return ""
