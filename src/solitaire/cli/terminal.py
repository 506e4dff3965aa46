"""Rich's console, set up as the commands want it."""

import os
from typing import TextIO

from rich.console import Console


def console(stream: TextIO) -> Console:
    return Console(
        file=stream,
        # Left to itself, Rich answers NO_COLOR with bold and dim text.
        color_system=None if os.environ.get("NO_COLOR") else "auto",
        markup=False,
        emoji=False,
        highlight=False,
        # A line break would spoil a link.
        soft_wrap=True,
    )
