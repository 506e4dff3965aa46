"""The `solitaire` command. Each subcommand has a file of its own."""

import io
import sys
from typing import Annotated

import typer

from solitaire.cli.export import export
from solitaire.cli.play import play
from solitaire.cli.review import review
from solitaire.cli.solve import solve
from solitaire.cli.survey import survey

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(play)
app.command()(export)
app.command()(solve)
app.command()(survey)
app.command()(review)


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Solitaire in your browser. With no command, it plays."""
    if version:
        from importlib import metadata  # Slow to import, and rarely wanted.

        print(f"solitaire {metadata.version('solitaire')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        play()


def main() -> None:
    # A path may hold letters that the terminal can't encode, which is no reason to fail.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="solitaire")
    except MemoryError as error:
        sys.exit(str(error) or "There isn't enough memory.")
