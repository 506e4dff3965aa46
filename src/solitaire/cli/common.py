"""What the commands share."""

import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

import typer

from solitaire import kernel
from solitaire.engine.errors import Refusal

SITE = Path(__file__).parent.parent / "site"
HOST = "127.0.0.1"
PORT = 8452
BAD_INPUT = 2
STDIN = "-"


def fail(message: str, status: int = 1) -> NoReturn:
    print(message, file=sys.stderr)
    raise typer.Exit(status)


@contextlib.contextmanager
def writing_output() -> Iterator[None]:
    """Flushes what is printed inside it, and ends the command if that can't be written."""
    try:
        yield
        print(end="", flush=True)
    except OSError as error:
        # Otherwise Python tries again as it exits, and complains.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # Such as `head`, which has all that it wants.
            raise typer.Exit(1) from None
        fail(f"Can't write the output: {error.strerror}")


def read_input(file: str, most: int) -> bytes:
    """No more than so many bytes of a file, or of standard input."""
    try:
        if file == STDIN:
            return sys.stdin.buffer.read(most) if sys.stdin else b""
        with Path(file).open("rb") as source:
            return source.read(most)
    except OSError as error:
        raise Refusal(f"Can't read {file}: {error.strerror}") from None


def require_kernel() -> None:
    try:
        kernel.warm_up()
    except RuntimeError as error:  # It has not been built.
        fail(str(error))


def built_site() -> Path:
    if not (SITE / "index.html").is_file():
        fail("The page has not been built. In the checkout, run `make play` or `pip install .`")
    return SITE
