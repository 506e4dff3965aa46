"""Another game's table holds the same cards as a deal, but is never taken for one."""

import textwrap

import pytest
from commands import run
from deal_files import HEIGHTS, cut, deal, ours, read

import solitaire
from solitaire.engine.errors import Refusal
from solitaire.engine.games import find_game
from solitaire.formats import read_any_deals, read_deals

CARDS = deal(24)


def dealt_round(columns, cards=52):
    return [len(range(column, cards, columns)) for column in range(columns)]


TABLES = {
    **{f"FreeCell of {count}": dealt_round(count) for count in range(5, 19) if count != 8},
    "FreeCell of 7, under way": [8, 8, 8, 8, 7, 7, 6],
    "FreeCell of 7, mirrored": dealt_round(7)[::-1],
    "FreeCell of 6, ending where our columns do": [10, 11, 9, 7, 7, 8],
    "Yukon": [1, 6, 7, 8, 9, 10, 11],
    "Golf": [5] * 7 + [16, 1],
    "Scorpion": [7] * 7 + [3],
    "Seahaven": [5] * 10 + [2],
    "Seahaven, cells first": [2] + [5] * 10,
    "Eight Off": [6] * 8 + [4],
    "Eight Off, cells first": [4] + [6] * 8,
    "Fan": [3] * 17 + [1],
    "Black Hole": [1] + [3] * 17,
    "Easthaven": [3] * 7 + [31],
    "Simple Simon": [8, 8, 8, *HEIGHTS[::-1]],
    "King Albert": [*HEIGHTS, 8, 9, 7],
    "TriPeaks": [3, 6, 9, 10, 24],
}
# Only the spelling tells these from a deck that was broken into lines.
IN_CAPITALS = {
    "FreeCell of 4": [13] * 4,
    "FreeCell of 4, under way": [16, 12, 11, 13],
    "FreeCell of 5, under way": [12, 10, 10, 10, 10],
    "Somerset": [*HEIGHTS, 8, 8, 8],
}


def read_as(name, text, **rules):
    game = find_game(name)
    deals = read_deals(text.encode(), game, game.variants.read(rules))
    return [each.cards.split() for each in deals]


@pytest.mark.parametrize("table", TABLES | IN_CAPITALS)
def test_another_games_table_is_refused_whatever_game_is_named(table):
    plain = ours(CARDS, (TABLES | IN_CAPITALS)[table])
    texts = [plain.upper(), "Talon:\n" + plain.upper()]
    if plain.count("\n") != 8:  # Eight colons say that it is FreeCell.
        texts.append(textwrap.indent(plain.upper(), ": "))
    for text in texts + ([plain, plain.replace("T", "10")] if table in TABLES else []):
        with pytest.raises(Refusal, match=r"^Line"):
            read_any_deals(text.encode())
        for name in ("klondike", "freecell", "pyramid"):
            with pytest.raises(Refusal, match=r"^Line"):
                read_as(name, text)


def test_the_command_names_the_cause():
    done = run("solve", stdin=ours(CARDS, dealt_round(7)).upper())
    assert (done.exit_code, done.stdout) == (2, "")
    assert done.stderr.startswith("Lines 1-7: this looks like another game's board of 7 piles")


def test_a_drawn_pyramid_is_read_only_as_pyramid():
    rows = "".join(" ".join(row).center(20) + "\n" for row in cut(CARDS, HEIGHTS))
    text = rows + ours(CARDS[28:])
    assert read_as("pyramid", text) == read_as("pyramid", ours(CARDS, [*HEIGHTS, 24])) == [CARDS]
    for written in (text, "Talon: " + ours(CARDS[28:]) + rows):
        with pytest.raises(Refusal, match="give --game pyramid"):
            read(written)


def test_other_games_of_two_decks_are_not_spider():
    cards = solitaire.new("spider", deal=3, suits=4).cards.split()
    for lengths in (dealt_round(10, 104), dealt_round(13, 104), [4] * 10 + [64]):
        with pytest.raises(Refusal, match="another game"):
            read_as("spider", ours(cards, lengths), suits=4)
    with pytest.raises(Refusal, match="two deals"):
        read_as("spider", ours(CARDS) + ours(deal(25)), suits=4)
    assert read_as("spider", ours(cards, [52, 52]), suits=4) == [cards]


@pytest.mark.parametrize("spell", [str, str.upper, lambda text: text.upper().replace("T", "10")])
def test_a_deal_wrapped_to_an_editors_width_is_read(spell):
    for width in range(42, 160):
        assert read(textwrap.fill(spell(ours(CARDS)), width)) == [CARDS]
