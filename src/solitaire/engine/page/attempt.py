"""One try at a deal: its moves, and everything about it that undo must not restore."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from .. import record
from ..days import day_number, read_day
from ..errors import IllegalMove, Refusal, check_fields, damaged
from ..game import LOST, WON
from ..games import NotFetched
from ..words import say
from . import results

if TYPE_CHECKING:
    from ..game import Json
    from ..history import History
    from ..options import Rules

# Enough for any finish that needs little thought, and brief enough to run between two games.
FINISH_BUDGET = 300
# So many moves still fit in a save that can be read back.
MOST_MOVES = 100_000
LONGEST_TRIED = 4000  # Characters.
HINTED = "?"

_COUNTS = ("ms", "made", "undos", "hints", "given")
_FIELDS = (
    ("id", (str,)),
    ("previous", (str, type(None))),
    ("automatic", (list,)),
    ("result", (dict, type(None))),
    ("withdrawn", (list, type(None))),
    ("grade", (str, type(None))),
    ("day", (str, type(None))),
    ("usual", (dict, type(None))),
) + tuple((name, (int,)) for name in _COUNTS)
# These are left out of a save that has no use for them.
_SELDOM = (
    ("until", (int, type(None))),
    ("again", (bool, type(None))),
    ("numbered", (bool, type(None))),
    ("par", (int, type(None))),
    ("goal", (dict, type(None))),
    ("timely", (bool, type(None))),
    ("pace", (str, type(None))),
    ("challenge", (str, type(None))),
    ("hinted", (list, type(None))),
    ("tried", (str, type(None))),
)
_GOAL = (("kind", (str,)), ("most", (int,)))


class Attempt:
    def __init__(self, history: History, name: str, previous: str | None) -> None:
        self.history = history
        self.id = name
        self.previous = previous  # The attempt that this one replaced.
        self.ms = 0
        self.made = 0  # Moves that the player made, those undone too.
        self.undos = 0
        self.hints = 0
        self.given = len(history.own_moves)  # Moves that came with a link.
        if not history.game.deals_differ:
            # A problem with fewer pieces is a game part played, and mustn't set a record.
            usual = history.game.shuffle(1, history.rules)
            self.given += max(0, len(usual.split()) - len(history.cards.split()))
        # Places in the history of moves that were played for the player. Undo and redo take them
        # together with the move before.
        self.automatic: list[int] = []
        self.result: Any = None
        # When each loss was logged that has since been taken back, so that no backup returns it.
        # None in a save from before these were noted.
        self.withdrawn: list[int] | None = []
        # For such a save, its moment in the backup that brought it. Later losses weren't withdrawn.
        self.until: int | None = None
        self.grade: str | None = None  # "winnable", or a grade, if the deal was proved.
        self.day: str | None = None  # The date of a daily deal.
        self.usual: Rules | None = None  # The player's own rules, to return to after a daily deal.
        self.again: bool | None = None  # It starts again a deal that has been played.
        self.numbered: bool | None = None  # The deal was asked for by its number.
        self.par: int | None = None
        self.goal: Any = None  # A win within so many "moves", or "passes" of the stock.
        self.timely: bool | None = None  # A daily deal that was first dealt on its own day.
        # The clock's seconds at each move that stands, in three hex digits that wrap round. It is
        # text so that storing a move stays quick. None in a save from before it was noted.
        self.pace: str | None = ""
        self.challenge: str | None = None  # The link that it answers.
        # For the review: the places of moves that a hint was shown for, and the lines that were
        # undone and played over, as docs/formats.md has them.
        self.hinted: list[int] | None = None
        self.tried: str | None = None
        self._hinted_at = -1  # Where the latest hint was shown, until a move is made there.

    @property
    def won(self) -> bool:
        """A win stands, whatever is undone afterwards."""
        return self.result is not None and self.result["won"]

    @property
    def is_settled(self) -> bool:
        """Whether its result has been logged, and isn't to change as things stand."""
        return self.won or (self.result is not None and self.history.status == LOST)

    @property
    def has_missed_its_goal(self) -> bool:
        played = self.history.played
        if not self.goal:
            return False
        used = played.count("recycle") + 1 if self.goal["kind"] == "passes" else len(played)
        return bool(used > self.goal["most"])

    def play(self, move: str, automatic: bool) -> None:
        place = len(self.history.played)
        if place >= MOST_MOVES and not automatic:
            raise IllegalMove(say("too-many-moves", most=MOST_MOVES))
        undone = self.history.undone
        self.history.play(move)
        if undone:
            self._note_tried(place, undone[::-1])
        if place == self._hinted_at:
            self.hinted, self._hinted_at = (self.hinted or []) + [place], -1
        while self.automatic and self.automatic[-1] >= place:
            self.automatic.pop()
        if automatic:
            self.automatic.append(place)
        else:
            self.made += 1

    def note_hint(self) -> None:
        self._hinted_at = len(self.history.played)

    def _note_tried(self, place: int, moves: list[str]) -> None:
        hinted = self.hinted or ()
        marked = [HINTED * int(at in hinted) + move for at, move in enumerate(moves, place)]
        tried = (self.tried or "") + ";" + " ".join([str(place)] + marked)
        self.tried = tried[-LONGEST_TRIED:].partition(";")[2] if tried[LONGEST_TRIED:] else tried
        self.tried = (self.history.game.has_solver and self.tried.lstrip(";")) or None
        self.hinted = [each for each in hinted if each < place] or None

    def undo(self) -> None:
        self.history.undo()
        count = len(self.history.played)
        while count > 0 and count in self.automatic:
            count -= 1
        self.go_back(count)

    def go_back(self, count: int) -> None:
        self.history.rewind(count)
        self.undos += 1

    def redo(self) -> None:
        self.history.redo()
        while self.history.undone and len(self.history.played) in self.automatic:
            self.history.redo()

    def carry_on(self, now: int, today: int) -> None:
        """Log an ending at once, and withdraw the loss of a game that is being played again."""
        if self.pace is not None:
            count, second = len(self.history.played), hex(4096 + self.ms // 1000 % 4096)[3:]
            self.pace = self.pace[: 3 * count] + second * (count - len(self.pace) // 3)
        if self.is_settled:
            return
        self.withdraw_loss()
        if self.made and self.history.status in (WON, LOST):
            self.result = self._result(now)
            if self.day and self.won:
                # A game that runs past midnight is still that day's.
                self.result["late"] = today > day_number(self.day) + int(bool(self.timely))
                self.result.update(par=self.par, missed=self.has_missed_its_goal)

    def withdraw_loss(self) -> None:
        if self.result:
            self.withdrawn = (self.withdrawn or []) + [self.result["at"]]
            self.result = None

    def set_aside(self, now: int, today: int, finish: list[str] | None) -> None:
        """It waits, unless only the last replies or Auto Complete's `finish` were left to play."""
        history = self.history
        if self.result or not self.made:
            return
        try:
            history.let_opponents_play()
        except NotFetched:  # An expert has still to think, and will when the game is taken up.
            pass
        for move in finish or history.game.finish(history.state, FINISH_BUDGET) or ():
            self.play(move, True)
        self.carry_on(now, today)

    def give_up(self, now: int) -> None:
        """The one way to lose a game that isn't over. A stake is lost even with no move made."""
        staked = not self.given and self.history.game.variants.for_stakes(self.history.rules)
        if not self.result and (self.made or staked):
            self.result = self._result(now)

    def _result(self, now: int) -> Json:
        history = self.history
        result = {
            "format": results.FORMAT,
            "id": self.id,
            "game": history.game.name,
            "rules": history.game.variants.write(history.rules),
            # A loss is known by its moment, so no two share one, whatever the clock says.
            "at": max([now] + [at + 1 for at in self.withdrawn or ()]),
            "won": history.status == WON,
            "ms": self.ms,
            "moves": len(history.own_moves),
            "score": history.game.score(history.state),
            "undos": self.undos,
            "hints": self.hints,
            "given": self.given,
            "day": self.day,
            "withdrawn": self.withdrawn,
        }
        if result["won"]:
            result.update(again=bool(self.again), deal=history.deal if self.numbered else None)
        if history.game.rescue:
            result["rescues"] = history.played.count(history.game.rescue)
        return result

    def to_text(self) -> str:
        data = record.to_data(self.history)
        data["attempt"] = {name: getattr(self, name) for name, _ in _FIELDS}
        if self.usual:
            data["attempt"]["usual"] = self.history.game.variants.stored(self.usual)
        for name, _ in _SELDOM:
            if getattr(self, name) is not None:
                data["attempt"][name] = getattr(self, name)
        if self.is_settled and not self.won:
            data["attempt"]["lost"] = True  # So that a list of games needn't replay each to tell.
        # Moves need no escaping, and MicroPython's `dumps` is slow over thousands of them.
        moves, undone = data.pop("moves"), data.pop("undone")
        rest = json.dumps(data)[:-1]
        return "".join([rest, ', "moves": "', moves, '", "undone": "', undone, '"}'])


def check_shape(data: Json) -> None:
    record.check_shape(data)
    facts = data.get("attempt")
    check_fields(facts, _FIELDS + _SELDOM, "save")
    facts = data["attempt"]
    if facts.get("goal") is not None:
        check_fields(facts["goal"], _GOAL, "save")
    results.check_ranges(facts, ("id",), _COUNTS, "save")
    for name in ("automatic", "hinted"):
        if any(type(place) is not int for place in facts.get(name) or ()):
            raise damaged("save", say("damage-numbers", field=name))
    results.check_withdrawn(facts, "save")
    if len(facts.get("grade") or "") > results.LONGEST_NAME:
        raise damaged("save", say("damage-too-long", field="grade"))
    if facts.get("day") is not None:
        read_day(facts["day"])
    if facts.get("result") is not None:
        results.check_result(facts["result"])
        if (facts["result"]["id"], facts["result"]["game"]) != (facts["id"], data["game"]):
            raise damaged("save", say("damage-other-result"))


def sound_save(save: str) -> Json:
    """Empty if it can't be read."""
    try:
        data = record.parse(save)
        check_shape(data)
    except Refusal:
        return {}
    return data


def from_data(data: Json) -> Attempt:
    check_shape(data)
    attempt = Attempt(record.from_data(data), "", None)
    for name, _ in _FIELDS + _SELDOM:
        setattr(attempt, name, data["attempt"].get(name))
    if attempt.usual is not None:
        try:
            attempt.usual = attempt.history.game.variants.read(attempt.usual)
        except Refusal as fault:
            raise Refusal(say("save-usual-rules", why=fault.message)) from None
    return attempt
