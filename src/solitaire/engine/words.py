"""Messages: an id in the catalogue, `solitaire/words/`, and its values.

A value is a number, a card, a keyword, another message, or a list of these.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    Message = Any


def say(_id: str, **values: object) -> Message:
    """The id is always written out, so that the build and the tests can find it."""
    values["$"] = _id
    return values


def attribute(message: Message, name: str, **values: object) -> Message:
    """Words that the catalogue keeps with a message, such as a habit's tip."""
    values["$"] = message["$"] + "." + name
    return dict(message, **values)


def sentences(*parts: Message | None) -> Message:
    return say("sentences", all=[part for part in parts if part])


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" + ("" if count == 1 else "s")


def either(words: list[str]) -> str:
    return joined(words, " or ")


def joined(words: list[str], last: str = " and ") -> str:
    return words[0] if len(words) == 1 else ", ".join(words[:-1]) + last + words[-1]


def as_sentence(reason: Message) -> Message:
    """A reason that is English in the code completes "This …"."""
    return f"This {reason}." if isinstance(reason, str) else reason
