"""The rules that a player can choose, read the same from Python, commands, links and saves."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .errors import Refusal, as_text, quoted, whole_number
from .words import either

if TYPE_CHECKING:
    from collections.abc import Callable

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
        raise Refusal(f"{self.name} must be {allowed}, not {quoted(given)}")


class Limit(Option):
    """A rule that takes any count, or None for no limit. Its choices are those a menu offers."""

    def read(self, given: object) -> int | None:
        if given is None or _word(given) == UNLIMITED:
            return None
        count = whole_number(given, 0, LARGEST_LIMIT)
        if count is None:
            allowed = f"a count from 0 to {LARGEST_LIMIT} or {UNLIMITED}"
            raise Refusal(f"{self.name} must be {allowed}, not {quoted(given)}")
        return count


class Variants:
    """The choices of rules in one game."""

    def __init__(
        self,
        *,
        options: tuple[Option, ...],
        # The usual mixes, each as a title, a line about it and its rules.
        presets: tuple[tuple[str, str, Rules], ...],
        # Fills in the rules that were left out.
        complete: Callable[[Rules], Rules],
        describe: Callable[[Rules], str],
        # Whether the score is money, which a deal costs even if it is never played.
        for_stakes: Callable[[Rules], bool] = lambda _: False,
    ) -> None:
        self.options = options
        self.presets = presets
        self.complete = complete
        self.describe = describe
        self.for_stakes = for_stakes

    def read(self, given: Rules) -> Rules:
        """Check rules from outside, and return every rule's value."""
        by_name = {option.name: option for option in self.options}
        for name in sorted(given, key=str):  # MicroPython's JSON allows a number as a key.
            if name not in by_name:
                known = [option.name for option in self.options]
                advice = "use " + either(known) if known else "it has none to choose"
                raise Refusal(f"There is no rule {quoted(name)} in this game: {advice}")
        return self.complete({name: by_name[name].read(given[name]) for name in sorted(given)})

    def write(self, rules: Rules) -> str:
        """The rules as they stand in a link."""
        return "&".join(option.name + "=" + spelt(rules[option.name]) for option in self.options)


def one_way(title: str, line: str, description: str) -> Variants:
    """For a game that has no rule to choose."""
    return Variants(
        options=(),
        presets=((title, line, {}),),
        complete=lambda _: {},
        describe=lambda _: description,
    )
