"""What the commands share."""

import sys
from pathlib import Path
from typing import NoReturn

import typer

SITE = Path(__file__).parent.parent / "site"
BAD_INPUT = 2


def fail(message: str, status: int = 1) -> NoReturn:
    print(message, file=sys.stderr)
    raise typer.Exit(status)


def built_site() -> Path:
    if not (SITE / "index.html").is_file():
        fail("The page has not been built. In the checkout, run `make play` or `pip install .`")
    return SITE
