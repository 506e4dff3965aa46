"""A challenge's link: a deal, and a game that was played in it. docs/formats.md defines it.

It names no result. That comes from playing its moves by the rules.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from . import links
from .errors import IllegalMove, Refusal, is_printable
from .games import DEFAULT, HOUSE_RULES, check_name
from .packing import ALTERED, Followers, Reader, Writer
from .words import say

if TYPE_CHECKING:
    from .game import Game
    from .history import History

FORMAT = 1
LONGEST_NAME = 20
# A forced move takes next to no room, so a short link could otherwise take minutes to replay.
MOST_MOVES = 5000
# What only the sender can vouch for. `mark` tells their game from any other, and `answers` is the
# mark of the challenge that it was played against, or 0.
CLAIMS = ("seconds", "undos", "hints", "given", "again", "mark", "answers")

_LISTED = 16  # The shares of each listed move, against one for any other.
_DIGIT = 32
_MOST_DIGITS = 11
_LONG_WAIT = 127
_LAST_CHARACTER = 0x10FFFF
# A link may end a sentence, or stand in brackets, quotes or a chat program's emphasis.
_PUNCTUATION = " .,;:!)]}>'\"*_~…”’»"


class Run:
    """Someone's game, as a challenge tells it."""

    def __init__(self, history: History, name: str, claims: dict[str, int]) -> None:
        self.history = history
        self.name = plain_name(name)
        self.claims = claims
        self.times: list[int] = []  # The second of each move, if that is known.
        self.progress: list[int] = []  # After each move, once it has been read.
        self._choices: list[tuple[int, int]] = []

    def choices(self) -> list[tuple[int, int]]:
        """Each move's place among those listed, which is after them if it isn't, and their number.

        They are kept, as a link is written again for each letter of a name.
        """
        game, state = self.history.game, self.history.state_after(0)
        for move in [] if self._choices else self.history.played:
            listed = _listed(game, state)
            self._choices.append(((listed + [move]).index(move), len(listed)))
            state = game.play(state, move)
        return self._choices


def plain_name(name: str) -> str:
    printable = "".join([char for char in " ".join(name.split()) if is_printable(char)])
    return printable[:LONGEST_NAME].strip()


def write_challenge(run: Run, room: int) -> str:
    """A query of at most `room` characters. The pace is left out if that makes it fit."""
    history = run.history
    if len(history.played) <= MOST_MOVES:
        start = links.write_link(history, False)
        for times in (run.times, []):
            code = _written(run, times).finish(links.as_checked(links.read_fields(start)))
            # It comes first, so that a cut link is still known for a challenge.
            query = "?" + links.CHALLENGE + "=" + code + "&" + start[1:]
            if len(query) <= room:
                return query
    raise Refusal(say("challenge-too-long", moves=len(history.played)))


def _written(run: Run, times: list[int]) -> Writer:
    writer, game, played = Writer(), run.history.game, run.history.played
    for number in [FORMAT, len(played), int(bool(times))] + [run.claims[each] for each in CLAIMS]:
        _write_number(writer, number)
    _write_text(writer, run.name)
    waits, last = (Followers(), Followers()), 0
    for place, (choice, count) in enumerate(run.choices()):
        move = played[place]
        writer.choose(_LISTED * choice, _LISTED if choice < count else 1, _LISTED * count + 1)
        if choice == count:
            _write_text(writer, move)
        if times:
            wait, seen = times[place] - last, waits[int(bool(game.mover(move)))]
            writer.write(min(wait, _LONG_WAIT), seen)
            seen.learn(min(wait, _LONG_WAIT))
            if wait >= _LONG_WAIT:
                _write_number(writer, wait - _LONG_WAIT)
            last = times[place]
    return writer


def checked(query: str) -> tuple[str, str]:
    """Its game, and the query as it was written. Neither needs the game's code."""
    code, fields = _parts(query)
    Reader(code, links.as_checked(fields))
    return check_name(fields.get("game", DEFAULT)), _query(code, fields)


def read_challenge(query: str) -> Run:
    code, fields = _parts(query)
    reader = Reader(code, links.as_checked(fields))
    if _read_number(reader) != FORMAT:
        raise Refusal(say("challenge-newer"))
    count, is_paced = _read_number(reader), _read_number(reader)
    claims = {each: _read_number(reader) for each in CLAIMS}
    history: Any = links.read_link(_query(code, fields), 1)
    if not history or history.played or count > MOST_MOVES:
        raise Refusal(ALTERED)
    run, waits, last = Run(history, _read_text(reader), claims), (Followers(), Followers()), 0
    for _ in range(count):
        seen = waits[int(history.is_waiting)]
        try:
            history.play(_read_move(reader, _listed(history.game, history.state)))
        except IllegalMove:
            raise Refusal(ALTERED) from None
        run.progress.append(history.progress)
        if is_paced:
            wait = reader.read(seen)
            seen.learn(wait)
            last += wait + (_read_number(reader) if wait == _LONG_WAIT else 0)
            run.times.append(last)
    if last > claims["seconds"]:
        raise Refusal(ALTERED)
    return run


def _parts(query: str) -> tuple[str, dict[str, str]]:
    given = {name: text.rstrip(_PUNCTUATION) for name, text in links.read_fields(query).items()}
    # Only a match has house rules, and its link always names a level.
    known = links.FIELDS + (HOUSE_RULES if "level" in given else ())
    fields = {name: given[name] for name in given if name in known}
    return given.get(links.CHALLENGE, ""), fields


def _query(code: str, fields: dict[str, str]) -> str:
    return "?" + links.as_checked(fields) + links.CHALLENGE + "=" + code


def _listed(game: Game, state: Any) -> list[str]:
    """Sorted, so that links rest on which moves a game lists, and not on their order."""
    return sorted(game.moves(state))


def _read_move(reader: Reader, listed: list[str]) -> str:
    shares = _LISTED * len(listed) + 1
    place = reader.share_among(shares) // _LISTED
    if place < len(listed):
        reader.choose(_LISTED * place, _LISTED, shares)
        return listed[place]
    reader.choose(shares - 1, 1, shares)
    return _read_text(reader)


def _write_number(writer: Writer, number: int) -> None:
    while number >= _DIGIT:
        writer.choose(_DIGIT + number % _DIGIT, 1, 2 * _DIGIT)
        number //= _DIGIT
    writer.choose(number, 1, 2 * _DIGIT)


def _read_number(reader: Reader) -> int:
    number, unit = 0, 1
    for _ in range(_MOST_DIGITS):
        digit = reader.share_among(2 * _DIGIT)
        reader.choose(digit, 1, 2 * _DIGIT)
        number, unit = number + digit % _DIGIT * unit, unit * _DIGIT
        if digit < _DIGIT:
            return number
    raise Refusal(ALTERED)


def _write_text(writer: Writer, text: str) -> None:
    for number in [len(text)] + [ord(char) for char in text]:
        _write_number(writer, number)


def _read_text(reader: Reader) -> str:
    length = _read_number(reader)
    codes = [_read_number(reader) for _ in range(min(length, LONGEST_NAME))]
    if length > LONGEST_NAME or any(code > _LAST_CHARACTER for code in codes):
        raise Refusal(ALTERED)
    return "".join([chr(code) for code in codes])
