"""A survey's tally and its CSV file, with no solving."""

import csv
import io
import random
import tracemalloc
from itertools import islice

import pytest

from solitaire.survey.plan import Plan, Row
from solitaire.survey.sheet import open_sheet
from solitaire.survey.tally import Batches, Tally

PLAN = Plan("klondike", {"draw": 1, "recycles": 10, "scoring": "standard"}, {})
HEADER = "deal,verdict,nodes,seconds,game,draw,recycles,scoring\n"
ROWS = [
    "1,winnable,90,0.001000,klondike,1,10,standard\n",
    "4,unknown,5000,1.000000,klondike,1,10,standard\n",
    "2,unwinnable,70,0.002000,klondike,1,10,standard\n",
]
WHOLE = HEADER + "".join(ROWS)
ADDED = "3,winnable,7,0.500000,klondike,1,10,standard\n"


def tally_of(**counts):
    verdicts = [verdict for verdict, count in counts.items() for _ in range(count)]
    tally = Tally(range(len(verdicts)))
    for deal, verdict in enumerate(verdicts):
        tally.add(deal, verdict)
    return tally


@pytest.mark.parametrize(
    ("won", "lost", "bounds"),
    [(81, 182, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 0, (0.8389, 1))],
)
def test_the_interval_is_wilsons(won, lost, bounds):
    assert tally_of(winnable=won, unwinnable=lost).interval() == pytest.approx(bounds, abs=5e-5)


def test_undecided_deals_widen_the_interval_both_ways():
    low, _ = tally_of(winnable=80, unwinnable=20).interval()
    _, high = tally_of(winnable=85, unwinnable=15).interval()
    assert tally_of(winnable=80, unwinnable=15, unknown=5).interval() == (low, high)


def test_batches_hold_each_missing_deal_once():
    deals = range(5, 40_000)
    done = {*range(1, 20_000), *random.Random(1).sample(range(20_000, 50_000), 20_000)}
    tally = Tally(deals)
    for deal in [*done, *done]:
        tally.add(deal, "winnable")
    batches, taken = Batches(tally), []
    while batches.left:
        taken += batches.take(3)
    assert taken == [deal for deal in deals if deal not in done]


def test_the_largest_range_takes_little_memory():
    tracemalloc.start()
    try:
        tally = Tally(range(1, 2**31))
        for deal in [*islice(tally.missing(), 10), 2**31 - 1]:
            tally.add(deal, "winnable")
        assert Batches(tally).take(2)[0] == 11
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "survey.csv"


def resume(path, deals=range(1, 6), add=None):
    tally = Tally(deals)
    with open_sheet(path, PLAN, tally) as sheet:
        if add:
            sheet.add(Row(add, "winnable", 7, 0.5))
    return tally


def test_a_row_is_on_disk_as_soon_as_it_is_added(path):
    with open_sheet(path, PLAN, Tally(range(1, 6))) as sheet:
        sheet.add(Row(3, "winnable", 7, 0.5))
        assert path.read_text() == HEADER + ADDED


def test_only_the_range_asked_for_is_counted_and_each_deal_once(path):
    path.write_text(WHOLE * 2)
    assert resume(path, range(2, 4)).counts == {"winnable": 0, "unwinnable": 1, "unknown": 0}
    assert path.read_text() == WHOLE * 2


def test_a_file_cut_at_any_byte_keeps_its_whole_rows_and_no_more(path):
    for size in range(len(WHOLE) + 1):
        path.write_text(WHOLE[:size])
        kept = [row for row in ROWS if row.strip() in WHOLE[:size]]
        assert resume(path, add=3).done == len(kept)
        assert path.read_text() == HEADER + "".join(kept) + ADDED


def test_zeros_left_by_a_power_cut_are_dropped(path):
    path.write_text(WHOLE + "5,win" + "\0" * 40)
    resume(path, add=3)
    assert path.read_text() == WHOLE + ADDED


def resaved(change=list, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(change(list(csv.reader(WHOLE.splitlines()))))
    return text.getvalue().encode(encoding)


RESAVED = {
    "bom": resaved(encoding="utf-8-sig"),
    "quoted": resaved(quoting=csv.QUOTE_ALL),
    "semicolons": resaved(delimiter=";").replace(b".", b","),
    "unicode-text": resaved(encoding="utf-16", delimiter="\t"),
    "old-mac": resaved(lineterminator="\r"),
    "no-last-newline": resaved().rstrip(),
    "sorted": resaved(lambda rows: [rows[0], *sorted(rows[1:], reverse=True)]),
    "columns-moved": resaved(lambda rows: [row[::-1] for row in rows]),
    "empty-rows": resaved(lambda rows: [*rows[:2], [""] * 8, *rows[2:], []]),
    "notes": resaved(lambda rows: [['Née,\n"x"', *row] for row in rows], "cp1252"),
    "decimals": WHOLE.replace("\n4,", "\n4.00,").encode(),
    "big-endian": b"\xfe\xff" + resaved(encoding="utf-16-be"),
    "pandas": resaved(lambda rows: [[at or "", *row] for at, row in enumerate(rows)]).replace(
        b",1,10,", b",1.0,10.0,"
    ),
    "three-places": WHOLE.replace("\n4,", "\n4.000,").replace(",1,10", ",1.000,10.000").encode(),
    "separator-line": b"sep=;\r\n" + resaved(delimiter=";"),
    "title": b'Each verdict, "as found\r\n\r\n' + resaved(delimiter=";"),
    "comma-in-a-name": resaved(lambda rows: [[*row, "a, b"] for row in rows], delimiter=";"),
    "side-notes": resaved(lambda rows: [*rows, [""] * 9 + ["Ask Zoe"], ["Total", "3"]]),
    "side-table": resaved(lambda rows: [[*row, "", "verdict", "deal"] for row in rows]),
    "note-inside": resaved(lambda rows: [[*row[:2], "a,\nb", *row[2:]] for row in rows]),
    "last-note": (WHOLE + "Ask Zoe about these").encode(),
    "last-sum": (WHOLE + ",,5160").encode(),
    "stray-quote": WHOLE.replace("standard\n", 'standard,"hard\n', 1).encode(),
    "ditto-marks": WHOLE.replace("standard\n", 'standard,"\n').encode(),
    "ditto-marks-by-verdicts": resaved(
        lambda rows: [[row[0], *row[2:], "NOTE", row[1].title()] for row in rows]
    ).replace(b"NOTE", b'"'),
    "spaces-after-commas": WHOLE.replace(",", ", ").encode(),
    "title-of-our-names": b"Deal, verdict\r\n" + resaved(delimiter=";", quoting=csv.QUOTE_ALL),
    "quote-in-a-row": WHOLE.replace("\n4,", '\n"4,').encode(),
    "capitals": resaved(lambda rows: [[cell.title() for cell in row] for row in rows]),
}


@pytest.mark.parametrize("content", RESAVED.values(), ids=RESAVED)
def test_a_file_that_a_spreadsheet_saved_is_resumed_in_its_own_style(path, content):
    path.write_bytes(content)
    assert list(resume(path, add=3).missing()) == [3, 5]
    assert resume(path).counts == {"winnable": 2, "unwinnable": 1, "unknown": 1}
    assert path.read_bytes().startswith(content)


@pytest.mark.parametrize(
    ("written", "point", "deal"),
    [
        ("1,234", ".", 1234),
        ("1.234", ",", 1234),
        ("1\u202f234,00", ",", 1234),
        ("1,000", ".", 1000),
        ("1,000", ",", 1),
        ("1.000", ",", 1000),
        ("1,000,000", ".", 1_000_000),
        ("1,000.000", ".", 1000),
        ("1000.000000", ".", 1000),
    ],
)
def test_a_deals_number_is_read_as_the_spreadsheet_showed_it(path, written, point, deal):
    row = f'"{written}",winnable,"5,000","0{point}5",klondike,1,10,standard\n'
    path.write_text(HEADER + row, "utf-8")
    assert resume(path, range(deal, deal + 1)).done == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (WHOLE.replace(",10,", ",1,"), 'line 2: made under other rules: recycles is "1", not "10"'),
        (WHOLE + ADDED.replace(",1,", ",3,").strip(), "line 5: made under other rules: draw"),
        (WHOLE.replace("klondike", "spider"), 'game is "spider"'),
        (WHOLE.replace("draw", "suits"), 'no column "draw"'),
        (WHOLE.replace("unknown", "maybe"), "line 3: .* is not a deal's number and its verdict"),
        (WHOLE.replace("\n4,", "\n4.5,"), "line 3: .* is not a deal's number"),
        (HEADER + "4.000,unknown,5,1,klondike,1,10,standard\n", "line 2: .* is not a deal's"),
        ("name,price\npears,3\n", "is not a survey's CSV file"),
        ("deal,verdict\n1,winnable\n", "is not a survey's CSV file"),
        ("My only copy", "is not a survey's CSV file"),
        ("x" * 50_000, "is not a survey's CSV file"),
        ("\0\1\2", "is not a survey's CSV file"),
    ],
    ids=range(12),
)
def test_a_file_that_is_not_this_surveys_is_refused_and_left_alone(path, content, cause):
    path.write_text(content)
    with pytest.raises(ValueError, match=cause):
        resume(path)
    assert path.read_text() == content


def test_two_surveys_cannot_share_a_file(path):
    with open_sheet(path, PLAN, Tally(range(1))), pytest.raises(ValueError, match="Another survey"):
        resume(path)
