"""The one door between the page and the engine: JSON text in, lines of JSON out."""

from __future__ import annotations

import json
from typing import Any

from ..errors import Refusal
from ..games import NotFetched, fetched_module
from .table import Table

_PARTS: dict[str, Any] = {"table": Table()}


def call(name: str, arguments: str) -> str:
    """Run "part.function". A refusal is an answer; any other exception is a fault, and escapes."""
    part, _, function = name.partition(".")
    try:
        value = getattr(_part(part), function)(*json.loads(arguments))
    except Refusal as refusal:
        return json.dumps({"refusal": refusal.message})
    except NotFetched as lack:
        return json.dumps({"needs": lack.args[0], "cause": lack.args[1]})
    # Saves grow with the game, so each follows on a line of its own, where it needs no escaping.
    writes = value.get("writes", ()) if type(value) is dict else ()
    saves = [write.pop("save") for write in writes]
    return "\n".join([json.dumps({"value": value})] + saves)


def _part(name: str) -> Any:
    """Modules are compiled when first used, so that the first move waits for none but the table."""
    if name not in _PARTS:
        _PARTS[name] = fetched_module(name, "page." + name)
    return _PARTS[name]
