"""A survey's CSV file: a row for each deal, added as it is solved and read back to resume.

A spreadsheet may have saved the file since. New rows follow whatever encoding, separator and order
of columns it chose.
"""

import contextlib
import csv
import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from solitaire.decoding import encoding_of
from solitaire.engine.errors import Refusal, quoted, whole_number
from solitaire.engine.options import spelt
from solitaire.engine.shuffle import LAST_DEAL
from solitaire.survey.plan import VERDICTS, Plan, Row, SurveyError
from solitaire.survey.tally import Tally

_LONGEST_LINE = 10_000
# A spreadsheet may write deal 7 as 7.00. With three zeros it could mean 7000.
_NO_FRACTION = re.compile("[.,]00?$")
_ELSEWHERE = "Nothing was changed. Choose another file for --out."


@contextlib.contextmanager
def open_sheet(path: Path, plan: Plan, tally: Tally) -> Iterator["Sheet"]:
    """Count the file's rows into the tally. A file that isn't this survey's is a `Refusal`."""
    with contextlib.ExitStack() as stack:
        try:
            if path == Path("-") or (path.exists() and not path.is_file()):
                raise Refusal(f"--out needs an ordinary file, which {path} is not")
            # Unbuffered, so that a row once written survives the end of the process.
            file = stack.enter_context(io.FileIO(path, "a+"))
            _lock(file, path)
            sheet = Sheet(path, file, plan)
            sheet.resume(tally)
        except OSError as error:
            raise Refusal(f"Can't use {path}: {error.strerror}") from None
        yield sheet


def _lock(file: io.FileIO, path: Path) -> None:
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise Refusal(f"Another survey is writing to {path}. {_ELSEWHERE}") from None
        except OSError:
            pass  # Some network drives have no locks.


class Sheet:
    def __init__(self, path: Path, file: io.FileIO, plan: Plan) -> None:
        self._path = path
        self._file = file
        # In every row, so that they survive sorting, and show when two files were joined.
        self._rules = {"game": plan.game} | {name: spelt(plan.rules[name]) for name in plan.rules}
        self._columns = [*Row._fields, *self._rules]
        self._encoding = "utf-8"
        self._separator = ","
        self._decimal_point = "."
        self._line_end = "\n"

    def add(self, row: Row) -> None:
        seconds = f"{row.seconds:.6f}".replace(".", self._decimal_point)
        cells = row._asdict() | {"seconds": seconds} | self._rules
        self._write_row([cells.get(column, "") for column in self._columns])

    def resume(self, tally: Tally) -> None:
        """Read the whole file, and only then mend its end."""
        self._file.seek(0)
        self._encoding = encoding_of(self._file.read(4))
        self._file.seek(0)
        lines = self._lines()
        header = next(lines, "")
        if self._separator.join(self._columns).startswith(header.removeprefix("\ufeff")):
            # Empty, or the run ended before its first line did.
            self._file.truncate(0)
            self._encoding = "utf-8"
            self._write_row(list(self._columns))
            return
        self._read_header(header)

        line = header
        for number, line in enumerate(lines, 2):
            try:
                self._count(line, tally)
            except Refusal as fault:
                if not self._is_torn(line):
                    raise Refusal(f"{self._path}, line {number}: {fault}. {_ELSEWHERE}") from None
                self._file.truncate(self._file.seek(0, io.SEEK_END) - len(self._encoded(line)))
                return
        if not line.endswith(("\n", "\r")):
            self._write(self._line_end)

    def _lines(self) -> Iterator[str]:
        # A note in an old encoding is no reason to refuse, and a torn line's bytes must be counted.
        with open(
            self._file.fileno(),
            encoding=self._encoding,
            errors="surrogateescape",
            newline="",
            closefd=False,
        ) as text:
            try:
                while line := text.readline(_LONGEST_LINE):
                    # An odd quote opens a cell that has a line break in it.
                    while line.count('"') % 2 and (
                        more := text.readline(_LONGEST_LINE - len(line))
                    ):
                        line += more
                    if len(line) == _LONGEST_LINE:
                        raise self._not_ours()
                    yield line
            except UnicodeError:
                raise self._not_ours() from None

    def _read_header(self, header: str) -> None:
        for separator in ",;\t":
            self._separator = separator
            with contextlib.suppress(Refusal):
                columns = self._cells(header)
                if {*Row._fields, "game"} <= set(columns):
                    break
        else:
            raise self._not_ours()
        if lacking := [name for name in self._rules if name not in columns]:
            cause = f'has no column "{lacking[0]}", so it was made under other rules'
            raise Refusal(f"{self._path} {cause}. {_ELSEWHERE}")
        self._columns = columns
        self._line_end = header[len(header.rstrip("\r\n")) :] or "\n"

    def _count(self, line: str, tally: Tally) -> None:
        cells = self._cells(line)
        if not any(cells) or cells == self._columns:  # Joining two files repeats the header.
            return
        row = dict(zip(self._columns, cells, strict=False))
        deal = whole_number(_NO_FRACTION.sub("", row.get("deal", "")), 1, LAST_DEAL)
        if deal is None or row.get("verdict") not in VERDICTS:
            raise Refusal(f"{quoted(line.strip())} is not a deal's number and its verdict")
        for name, value in self._rules.items():
            if (found := row.get(name, "")) != value:
                raise Refusal(f'made under other rules: {name} is {quoted(found)}, not "{value}"')
        if "," in row.get("seconds", ""):
            self._decimal_point = ","
        tally.add(deal, row["verdict"])

    def _cells(self, line: str) -> list[str]:
        try:
            cells = next(csv.reader([line.lstrip("\ufeff")], delimiter=self._separator), [])
        except csv.Error:
            raise Refusal("this is not a row of CSV") from None
        return [cell.strip().lower() for cell in cells]

    def _is_torn(self, line: str) -> bool:
        """Whether this is the start of a row of this survey, and not something to keep."""
        if line.endswith(("\n", "\r")):
            return False
        # A power cut can leave zeros where the last write should be.
        cells = line.rstrip("\0").split(self._separator)
        if len(cells) > len(self._columns):
            return False
        for column, cell in zip(self._columns, cells, strict=False):
            if column in self._rules:
                fits = self._rules[column].startswith(cell)
            elif column == "verdict":
                fits = any(verdict.startswith(cell) for verdict in VERDICTS)
            else:
                fits = set(cell) <= set("0123456789.,")
            if not fits:
                return False
        return True

    def _not_ours(self) -> Refusal:
        return Refusal(f"{self._path} is not a survey's CSV file. {_ELSEWHERE}")

    def _write_row(self, cells: list[object]) -> None:
        line = io.StringIO()
        csv.writer(line, delimiter=self._separator, lineterminator=self._line_end).writerow(cells)
        self._write(line.getvalue())

    def _write(self, text: str) -> None:
        data = self._encoded(text)
        try:
            while data:  # A disk that is filling up takes part, and then says why.
                data = data[self._file.write(data) :]
        except OSError as error:
            raise SurveyError(f"Can't write to {self._path}: {error.strerror}.") from None

    def _encoded(self, text: str) -> bytes:
        return text.encode(self._encoding, "surrogateescape")
