"""JSON that holds a long text. MicroPython's `dumps` takes ten times as long as a `replace`."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..game import Json


def string(text: str) -> str:
    """For a text with no control characters, such as moves, or JSON itself."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def dumps(data: Json, **ready: str) -> str:
    """An object, with some of its values given as JSON already. It must have others too."""
    rest = json.dumps({name: value for name, value in data.items() if name not in ready})
    return ", ".join([rest[:-1]] + [f'"{name}": ' + text for name, text in ready.items()]) + "}"
