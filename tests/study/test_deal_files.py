import codecs
import json
import re

import pytest
from deal_files import (
    HEIGHTS,
    WRITERS,
    cut,
    deal,
    ours,
    ours_by_column,
    pysol,
    read,
    shootme,
    solvitaire,
    solvitaire_data,
)

from solitaire.engine.cards import DECK
from solitaire.formats import LARGEST_INPUT

# 5c | 7h 9h | 2d 9s Ac | 5d Qh 5s 8c | … and a stock from Tc to As.
CARDS = deal(24)
OTHER = deal(25)


def refusal(content):
    with pytest.raises(ValueError, match=r"^(Lines? \d|The input)") as caught:
        read(content)
    return str(caught.value)


SAVED = {
    "plain": str,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16-unmarked": lambda text: text.encode("utf-16-le"),
    "utf-32-unmarked": lambda text: text.encode("utf-32-be"),
    "old-encoding": lambda text: ("# Zoë’s deal\n" + text).encode("cp1252"),
    "lower": str.lower,
    "upper": str.upper,
    "tens": lambda text: re.sub("T(?=[cdhsCDHS])", "10", text),
    "tabs": lambda text: re.sub(" (?!piles)", "\t", text),
    "blank-lines": lambda text: "\n" + text.replace("\n", "\n \n,,,\n"),
    "comments": lambda text: "# Ah Kd\n" + text.replace("\n", " # 2c\n// 3c\n"),
    "indented": lambda text: "  " + text.replace("\n", " \n  "),
    "no-last-newline": str.rstrip,
}


@pytest.mark.parametrize("write", WRITERS)
@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_each_format_is_read_however_it_was_saved(write, save):
    assert read(save(write(CARDS) + write(OTHER))) == [CARDS, OTHER]


@pytest.mark.parametrize("write", [ours, ours_by_column, pysol])
@pytest.mark.parametrize("separator", [",", ", ", ";", '","', "\u00a0", ""])
def test_cards_may_have_any_separator_or_none(write, separator):
    assert read(write(CARDS).replace(" ", separator)) == [CARDS]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32-be"])
def test_suits_may_be_symbols(encoding):
    assert read(ours(CARDS).translate(str.maketrans("cdhs", "♣♦♥♠")).encode(encoding)) == [CARDS]


def test_an_old_encodings_hard_spaces_separate_cards():
    assert read(ours(CARDS).replace(" ", "\u00a0").encode("cp1252")) == [CARDS]


def test_shootme_deals_in_rows_from_the_left():
    (cards,) = read("".join(f"{rank:02}{suit}" for rank in range(1, 14) for suit in range(1, 5)))
    assert cards[:6] == ["Ac", "Ad", "2s", "Ah", "3c", "4d"]
    assert cards[28:] == list(DECK[28:])


def test_solvitaire_draws_the_last_card_of_its_stock_first():
    data = solvitaire_data(CARDS)
    assert data["stock"][-1] == "10C"
    assert read(json.dumps(data))[0][28] == "Tc"


@pytest.mark.parametrize("homes", ["foundations", "foundation"])
def test_solvitaire_deals_may_be_listed_and_have_empty_piles(homes):
    fresh = solvitaire_data(CARDS) | {"waste": [], homes: [[], [], [], []]}
    assert read(json.dumps([fresh, solvitaire_data(OTHER)], indent=2)) == [CARDS, OTHER]


def test_a_pysol_board_needs_no_marks():
    assert read(re.sub("[<>]", "", pysol(CARDS))) == [CARDS]


def test_line_formats_mix_and_files_may_be_joined():
    files = [write(deal(n)) for n, write in enumerate([shootme, pysol, ours_by_column, pysol], 1)]
    assert read("\ufeff".join(files)) == [deal(n) for n in range(1, 5)]


@pytest.mark.parametrize(
    "lengths",
    [
        (28, 24),
        (20, 32),
        (24, 24, 4),
        (13,) * 4,
        (2,) * 26,
        (1,) * 52,
        (10,) * 5 + (2,),
        (11, 10, 11, 10, 10),
        (*HEIGHTS, 8, 8, 8),
    ],
    ids=str,
)
def test_a_deal_may_run_over_several_lines(lengths):
    assert read(ours(CARDS, lengths)) == [CARDS]


@pytest.mark.parametrize(
    ("lengths", "cause"),
    [
        ((7, 7, 7, 7, 6, 6, 6, 6), "FreeCell"),
        ((8, 8, 8, 8, 8, 8, 4), "FreeCell"),
        ((7, 7, 6, 7, 7, 6, 6, 6), "another game or position"),
        ((1, 6, 7, 8, 9, 10, 11), "another game or position"),
        ((2, 1, 3, 4, 5, 6, 7, 24), "another game or position"),
        ((7, 6, 5, 4, 3, 2, 1, 24), "rows of a table"),
        ((24, *HEIGHTS), "stock seems to come first"),
        ((24, 28), "stock seems to come first"),
    ],
    ids=str,
)
def test_a_whole_deck_laid_out_as_another_table_is_refused(lengths, cause):
    assert cause in refusal(ours(CARDS, lengths))


@pytest.mark.parametrize(
    ("write", "where"),
    [
        (ours, "Line 3: 5c is doubled;"),
        (shootme, "Line 3: 5c is doubled;"),
        (ours_by_column, "Lines 3-10: 5c is doubled (lines 3 and 5);"),
        (pysol, "Lines 3-10: 5c is doubled (lines 4 and 6);"),
        (solvitaire, "Lines 4-11: 5c is doubled (lines 4 and 6);"),
    ],
)
def test_a_doubled_card_is_named_with_its_line(write, where):
    cards = ["5c" if card == "9s" else card for card in CARDS]
    assert refusal("# Mine\n\n" + write(cards)) == where + " 9s is missing"


@pytest.mark.parametrize("write", [ours, pysol, solvitaire, shootme])
def test_a_missing_card_is_named_and_never_taken_from_the_next_deal(write):
    following = [CARDS[-1], *CARDS[:-1]]
    message = refusal(write(CARDS[:-1]) + write(following))
    assert re.fullmatch(r"Line [19]: .*; As is missing", message)


def test_an_extra_card_in_a_spread_deal_is_named():
    text = ours([*CARDS[:20], "As", *CARDS[20:]], (13, 14, 13, 13))
    assert refusal(text) == "Lines 1-4: a deal has 52 cards, not 53; As is doubled (lines 2 and 4)"


def test_numbered_shootme_games_are_all_named_and_nothing_is_skipped():
    text = shootme(CARDS) + "#Random\nGame: 7\n" + pysol(OTHER) + "game:8"
    message = refusal(text)
    assert message.startswith('Lines 3, 12: "Game: N" uses ShootMe\'s own deal generator')
    assert message.endswith("put # before each to solve the 2 other deals")
    assert read(re.sub("(?i)game", "#", text)) == [CARDS, OTHER]


BOARD = pysol(CARDS)
JSON = solvitaire(CARDS)
DATA = solvitaire_data(CARDS)
DIGITS = shootme(CARDS)
FREECELL = cut(CARDS, (7, 7, 7, 7, 6, 6, 6, 6))

REFUSED = {
    "The input has no deal": "# Nothing\n\n",
    "The input isn't text": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "two encodings": ours(CARDS).encode() + ours(OTHER).encode("utf-16"),
    "the limit is 10,000,000 bytes": b"\n" * (LARGEST_INPUT + 1),
    "the limit is 1,000,000 lines": "1\n" * 1_000_001,
    "Line 1: too long": "Ah " * 2000,
    'Line 2: "cards" is not a card': "\ncards\n" + ours(CARDS),
    '"1c" is not a card': ours(CARDS).replace("Ac", "1c"),
    '"11s" is not a card': ours(CARDS).replace("Js", "11s"),
    "not 104": ours(CARDS + OTHER),
    "Line 2: a deal has 52 cards, not 1": ours(CARDS) + "Ah",
    "Line 1: a deal has 52 cards, not 9": ours(CARDS[:9]) + DIGITS,
    "FreeCell board or a game under way": "Foundations: H-4 C-A D-A S-A\n: 5c 7h",
    "Line 1: this is a FreeCell board, not": "".join(": " + ours(pile) for pile in FREECELL),
    'begins with "Talon:"': BOARD.partition("\n")[2],
    "Line 2: this is a game under way": BOARD.replace("\n", "\nWaste: 5C\n", 1),
    "Line 3: column 2 has 1 card, not 2; 7h is missing": BOARD.replace("<7H> ", ""),
    "Line 2: column 1 has 2 cards, not 1; only a": BOARD.replace(" 9H", "").replace("5C", "5C 9H"),
    "has 7 columns, not 6": BOARD.replace("5C\n", ""),
    "Line 9: a deal has 52 cards, not 2": BOARD + "2C 3C",
    "Line 4: 9s in column 3 is marked face up": BOARD.replace("<9S>", "9S"),
    "Line 4: Ac in column 3 is marked face down": BOARD.replace("AC", "<AC>"),
    "only part of the stock": BOARD.replace("TC", "<TC>"),
    '"<7H" is not a card': BOARD.replace("<7H>", "<7H"),
    "the file to itself": DIGITS + JSON,
    "Line 4: 9s in column 3 is marked face up,": JSON.replace("9s", "9S"),
    "Line 2: 5c in column 1 is marked face down": JSON.replace("5C", "5c"),
    "Line 4: this isn't whole JSON": JSON.replace('"9s",', '"9s"'),
    "Line 9: this isn't whole JSON": JSON[:-9],
    '"7h 9H" is not one card': JSON.replace('7h", "', "7h "),
    "a pile must be a list of cards": JSON.replace('"7h"', "7"),
    '"stock" is given twice': JSON.replace("{", '{"stock": [],'),
    '"waste" has cards': json.dumps(DATA | {"stock": DATA["stock"][:-1], "waste": ["10C"]}),
    '"foundations" has cards': json.dumps(DATA | {"foundation": [["AC"], [], [], []]}),
    '"draw" is unknown': json.dumps(DATA | {"draw": 3}),
    "in reverse": json.dumps(DATA | {"tableau piles": DATA["tableau piles"][::-1]}),
    "must be a list of piles": '{"tableau piles": 7}',
    "this is a FreeCell board, not a Klondike": json.dumps({"tableau piles": FREECELL}),
    'has no "tableau piles"': json.dumps({"format": 1, "cards": ours(CARDS), "moves": "draw"}),
    "this JSON is not a Solvitaire deal": "[" * 100_000,
    "For a numbered deal, use --deal": "24",
    "156 digits, three a card, not 155": DIGITS[1:],
    'card 2, "145", is not': DIGITS[:3] + "145" + DIGITS[6:],
    'card 4, "O11", is not': DIGITS[:9] + "O11" + DIGITS[12:],
    '"4.10231E+154" is not a card': "4.10231E+154",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_is_not_a_fresh_deal_is_refused_with_the_cause(cause):
    assert cause in refusal(REFUSED[cause])
