"""The ways to play Spider."""

from ...options import Option, Variants
from ...words import say

VARIANTS = Variants(
    say("spider-rules"),
    presets=(
        (say("spider-one-suit"), {}),
        (say("spider-two-suits"), {"suits": 2}),
        (say("spider-four-suits"), {"suits": 4}),
    ),
    options=(Option("suits", say("spider-suits"), (1, 2, 4), default=1),),
)
