"""The one door between the page and the engine: JSON text in, JSON text out."""

from __future__ import annotations

import json
from typing import Any

from .table import Table

_PARTS: dict[str, Any] = {"table": Table()}


def call(name: str, arguments: str) -> str:
    """Run "part.function". A refusal is an answer; any other exception is a fault, and escapes."""
    part, _, function = name.partition(".")
    try:
        return json.dumps({"value": getattr(_part(part), function)(*json.loads(arguments))})
    except ValueError as refusal:
        return json.dumps({"refusal": str(refusal)})


def _part(name: str) -> Any:
    """Modules are compiled when first used, so that the first move waits for none but the table."""
    if name not in _PARTS:
        package = __name__.rpartition(".")[0]
        _PARTS[name] = __import__(package + "." + name, None, None, ("__name__",))
    return _PARTS[name]
