"""The rules that a player can choose, read the same from Python, commands, links and saves."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .errors import as_text, quoted, whole_number
from .words import either

if TYPE_CHECKING:
    Rules = dict[str, Any]

UNLIMITED = "unlimited"
LARGEST_LIMIT = 9999


def spelt(value: object) -> str:
    """A rule's value as it is written in text."""
    return UNLIMITED if value is None else str(value)


def _word(given: object) -> str:
    return "" if given is None else (as_text(given) or "").strip().lower()


class Option:
    """A rule that takes one of a few values, each listed with its label."""

    def __init__(self, name: str, label: str, choices: tuple[tuple[Any, str], ...]) -> None:
        self.name = name
        self.label = label
        self.choices = choices

    def read(self, given: object) -> Any:
        for value, _ in self.choices:
            if _word(given) == str(value):
                return value
        allowed = either([str(value) for value, _ in self.choices])
        raise ValueError(f"{self.name} must be {allowed}, not {quoted(given)}")


class Limit(Option):
    """A rule that takes any count, or None for no limit. Its choices are those a menu offers."""

    def read(self, given: object) -> int | None:
        if given is None or _word(given) == UNLIMITED:
            return None
        count = whole_number(given, 0, LARGEST_LIMIT)
        if count is None:
            allowed = f"a count from 0 to {LARGEST_LIMIT} or {UNLIMITED}"
            raise ValueError(f"{self.name} must be {allowed}, not {quoted(given)}")
        return count
