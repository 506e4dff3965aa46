"""The cells of a CSV file, and the numbers in them, as spreadsheets and people leave them."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice, tee

from solitaire.survey.plan import VERDICTS

_NUMBER = re.compile(r"(?P<whole>\d{1,3}([,.'’\s])(?:\d{2,3}\2)*\d{3}|\d+)(?:[.,]0+)?")
_THOUSANDS_OR_FRACTION = re.compile(r"(\d{1,3})([.,])000")


def records(lines: Iterator[str], separator: str) -> Iterator[tuple[int, str, list[str]]]:
    """Each record's line number, its text and its cells, in lower case."""
    edge = re.escape(separator)
    row = re.compile(rf"(?:^|{edge}) *(?:verdict|{'|'.join(VERDICTS)})\s*(?:{edge}|$)", re.I)
    number = 1
    while text := next(lines, ""):
        lines, ahead, spanned = tee(lines, 3)
        reader = csv.reader(chain([text], ahead), delimiter=separator, strict=True)
        try:
            cells, size = next(reader), reader.line_num
        except csv.Error:
            size = 0
        # A note may have line breaks in it, but a stray quote must not swallow the rows below.
        if size > 1 and sum(map(bool, map(row.search, [text, *islice(spanned, size - 1)]))) > 1:
            size = 0
        if not size:
            cells, size = text.split(separator), 1
        text += "".join(islice(lines, size - 1))
        yield number, text, [cell.strip().strip('\ufeff\x1a"').lower() for cell in cells]
        number += size


def plain(cell: str, decimal_point: str | None) -> str:
    """A whole number as digits alone. 7.000 is left as it is unless the decimal point is known."""
    if found := _THOUSANDS_OR_FRACTION.fullmatch(cell):
        if decimal_point is None:
            return cell
        return found[1] if found[2] == decimal_point else found[1] + "000"
    found = _NUMBER.fullmatch(cell)
    return re.sub(r"\D", "", found["whole"]) if found else cell
