"""A survey's progress, on standard error: a bar in a terminal, and now and then a line in a log."""

import contextlib
import sys
import time
from collections.abc import Callable, Iterator

from solitaire.survey.tally import Tally

_SECONDS_BETWEEN_LINES = 10
_SECONDS_BETWEEN_BARS = 0.1


def say(message: str) -> None:
    # A survey of hours must not be lost with the terminal or the log that it reports to.
    with contextlib.suppress(OSError):
        print(message, file=sys.stderr, flush=True)


@contextlib.contextmanager
def showing(tally: Tally) -> Iterator[Callable[[], None]]:
    """Gives a function to call as often as the tally may have changed."""
    in_terminal = sys.stderr.isatty()
    pause = _SECONDS_BETWEEN_BARS if in_terminal else _SECONDS_BETWEEN_LINES
    with _bar(tally) if in_terminal else contextlib.nullcontext(lambda: say(_line(tally))) as show:
        due = 0.0

        def update() -> None:
            nonlocal due
            if (now := time.monotonic()) >= due or not tally.left:
                due = now + pause
                show()

        update()
        yield update


def _line(tally: Tally) -> str:
    counts = ", ".join(f"{count:,} {verdict}" for verdict, count in tally.counts.items())
    return f"{tally.done:,} of {len(tally.deals):,} deals: {counts}"


@contextlib.contextmanager
def _bar(tally: Tally) -> Iterator[Callable[[], None]]:
    from rich import progress

    from solitaire.cli import terminal

    with progress.Progress(
        progress.BarColumn(bar_width=None),
        progress.TimeRemainingColumn(),
        progress.TextColumn("{task.description}", markup=False),
        console=terminal.console(sys.stderr),
        transient=True,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task(_line(tally), total=len(tally.deals), completed=tally.done)
        yield lambda: bar.update(task, completed=tally.done, description=_line(tally))
