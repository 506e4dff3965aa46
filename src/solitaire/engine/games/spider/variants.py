"""The ways to play Spider."""

from ...options import Option, Variants

_TITLES = {1: "One suit", 2: "Two suits", 4: "Four suits"}

VARIANTS = Variants(
    options=(Option("suits", "Suits", ((1, "One"), (2, "Two"), (4, "Four"))),),
    presets=(
        (_TITLES[1], "All spades, so every run moves together", {}),
        (_TITLES[2], "Spades and hearts, which get in each other's way", {"suits": 2}),
        (_TITLES[4], "Two whole decks, and a long, hard game", {"suits": 4}),
    ),
    complete=lambda given: {"suits": given.get("suits", 1)},
    describe=lambda rules: _TITLES[rules["suits"]],
)
