import pytest
from positions import after, position

from solitaire.engine.games.klondike import GAME
from solitaire.english import english


@pytest.mark.parametrize(
    ("state", "move", "said"),
    [
        (position(stock="9h 2c"), "draw", "Drew the nine of hearts."),
        (position(stock="9h"), "draw", "Drew the nine of hearts. The stock is empty."),
        (
            position(stock="9h 2c Td 3s", draw=3),
            "draw",
            "Drew the ten of diamonds, over the two of clubs and the nine of hearts.",
        ),
        (position(waste="9h"), "recycle", "Turned the waste over."),
        (position(waste="9h", recycles=2), "recycle", "Turned the waste over. 1 recycle left."),
        (position(waste="Ah"), "w-f", "Ace of hearts to its foundation."),
        (
            position(waste="2c Kh"),
            "w-t3",
            "King of hearts to empty column 3. The waste shows the two of clubs.",
        ),
        (position("Ah"), "t1-f", "Ace of hearts to its foundation. Column 1 is empty."),
        (position("2c Ah"), "t1-f", "Ace of hearts to its foundation."),
        (
            position("9h", "Qd | 8c 7d 6s"),
            "t2-t1x3",
            "Eight of clubs and 2 more cards onto the nine of hearts, column 1."
            " Turned up the queen of diamonds, column 2.",
        ),
        (position("3c", home="2h"), "fh-t1", "Two of hearts onto the three of clubs, column 1."),
    ],
)
def test_a_move_is_narrated_in_whole_words_with_what_it_revealed(state, move, said):
    assert GAME.narrate(state, move, after(state, move)) == said


def test_each_listed_move_has_a_sentence_that_reveals_nothing():
    state = position("9h", "Qd | 8c 7d", stock="2c")
    assert [move["say"] for move in GAME.view(state)["moves"]] == [
        "Eight of clubs and 1 more card onto the nine of hearts, column 1",
        "Draw from the stock",
    ]


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({}, "Draw 1"),
        ({"recycles": 3}, "Draw 1, 3 recycles"),
        ({"draw": 3, "recycles": 0, "scoring": "none"}, "Draw 3, one pass, no score"),
        ({"draw": 3, "scoring": "vegas"}, "Vegas, draw 3"),
        ({"scoring": "vegas", "recycles": None}, "Vegas, draw 1, unlimited recycles"),
    ],
)
def test_rules_are_described_by_how_they_differ_from_the_usual(rules, words):
    assert english(GAME.variants.describe(GAME.variants.read(rules))) == words
