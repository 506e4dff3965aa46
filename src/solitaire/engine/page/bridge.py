"""The one door between the page and the engine: JSON text in, JSON text out."""

from __future__ import annotations

import json
from typing import Any

from ..games import NotFetched
from . import long_json
from .table import Table

_PARTS: dict[str, Any] = {"table": Table()}


def call(name: str, arguments: str) -> str:
    """Run "part.function". A refusal is an answer; any other exception is a fault, and escapes."""
    part, _, function = name.partition(".")
    try:
        value = getattr(_part(part), function)(*json.loads(arguments))
    except ValueError as refusal:
        return json.dumps({"refusal": str(refusal)})
    except NotFetched as lack:
        return json.dumps({"needs": lack.args[0], "cause": lack.args[1]})
    return '{"value": ' + _as_json(value) + "}"


def _as_json(value: Any) -> str:
    """The saves in a scene grow with the game, and must not slow its moves."""
    if type(value) is not dict or "writes" not in value:
        return json.dumps(value)
    writes = [
        long_json.dumps(each, save=long_json.string(each["save"])) for each in value["writes"]
    ]
    return long_json.dumps(value, writes="[" + ", ".join(writes) + "]")


def _part(name: str) -> Any:
    """Modules are compiled when first used, so that the first move waits for none but the table."""
    if name not in _PARTS:
        package = __name__.rpartition(".")[0]
        _PARTS[name] = __import__(package + "." + name, None, None, ("__name__",))
    return _PARTS[name]
