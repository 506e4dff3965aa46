"""Statistics, folded from the log of results in the order that the games ended.

A tally is plain data, so the page can keep one for the older part of a long log and fold only the
newer results into it.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from ..errors import Refusal
from ..games import NAMES, find_game
from ..links import read_fields
from ..words import say
from . import achievements, levels, today
from .results import check_result

if TYPE_CHECKING:
    from ..game import Json
    from ..words import Message
    from .shapes import Honours, Report, Standing

FIRST_BLOCK = 5  # Games in each bar of the chart, doubled whenever there are too many bars.
MOST_BLOCKS = 24
LEAST_FOR_TREND = 20
LEAST_TIMED_WINS = 5
CLEAR_CHANGE = 1.96  # Standard errors. Chance alone gives more one time in twenty.

# "own" games were played from the deal, and "rescued" ones won only after a move such as a shuffle.
# A "clean" win had no undo, hint or restart.
_COUNTS = "played won rescued own ownWon streak longestStreak totalScore".split()
_COUNTS += "clean cleanStreak longestCleanStreak".split()


def fold(tally: Json | None, results: list[Any], zone: int = 0) -> Json:
    """The page's time zone dates the daily wins that didn't note whether they were late."""
    tally = tally or {"unreadable": 0, "tables": {}, "dailies": {}, "earned": {}, "cleanIn": {}}
    for result in results:
        try:
            check_result(result)
        except Refusal:
            tally["unreadable"] += 1
            continue
        key = result["game"] + "?" + result["rules"]
        if key not in tally["tables"]:
            tally["tables"][key] = _empty_table()
        table = tally["tables"][key]
        is_clean = _add(table, result)
        if "level=" in key:
            levels.note(table, result)
        if result["won"] and not result["given"]:
            if result.get("day"):
                table["last"]["honours"] = _add_daily(tally["dailies"], result, zone)
            if not result.get("rescues"):
                achievements.note(tally, table, result, is_clean)
    return tally


def _empty_table() -> Json:
    table: Json = {"time": None, "moves": None, "score": None, "lowest": None, "numbers": []}
    table.update(blocks=[], block=FIRST_BLOCK)
    for name in _COUNTS:
        table[name] = 0
    return table


def _add_daily(dailies: Json, result: Json, zone: int) -> Honours:
    """A day keeps the best of its wins."""
    honours = today.honours(result, zone)
    best = dailies.setdefault(result["game"], {}).setdefault(
        result["day"], {"stars": 0, "late": True}
    )
    best["stars"] = max(best["stars"], honours["stars"].count(True))
    best["late"] = best["late"] and honours["late"]
    return honours


def _add(table: Json, result: Json) -> bool:
    """Returns whether it is a clean win."""
    rescued = result["won"] and bool(result.get("rescues"))
    won, score = result["won"] and not rescued, result.get("score")
    beaten: list[str] = []
    table["last"] = {"id": result["id"], "at": result["at"], "beaten": beaten}
    table["played"] += 1
    table["won"] += won
    table["rescued"] += rescued
    # A link's moves are someone else's, so that game counts to no rate, sum, record or streak.
    if result["given"]:
        return False
    is_clean = won and not (result["undos"] or result["hints"] or result.get("again"))
    table["own"] += 1
    table["ownWon"] += won
    table["clean"] += is_clean
    table["totalScore"] += score or 0
    if not rescued:
        table["streak"] = table["streak"] + 1 if won else 0
    table["cleanStreak"] = table["cleanStreak"] + 1 if is_clean else 0
    table["longestCleanStreak"] = max(table["longestCleanStreak"], table["cleanStreak"])
    if table["streak"] > table["longestStreak"]:
        table["longestStreak"] = table["streak"]
        if table["streak"] > 1:
            beaten.append("streak")
    if result["won"] and result.get("deal"):
        table["numbers"].append(result["deal"])
    tries = (("time", result["ms"], -1), ("moves", result["moves"], -1)) if won else ()
    for name, value, sign in tries + (("score", score, 1), ("lowest", score, -1)):
        best = table[name]
        if value is not None and (best is None or sign * value > sign * best):
            table[name] = value
            if best is not None:
                beaten.append(name)
    _add_to_blocks(table, won, result["ms"] // 1000 if won else None, score or 0)
    return bool(is_clean)


def _add_to_blocks(table: Json, won: bool, seconds: int | None, score: int) -> None:
    """A block counts games, wins and timed wins, then sums seconds, scores and their squares."""
    blocks = table["blocks"]
    if len(blocks) == MOST_BLOCKS and blocks[-1][0] == table["block"]:
        blocks[:] = [_total(blocks[place : place + 2]) for place in range(0, MOST_BLOCKS, 2)]
        table["block"] *= 2
    if not blocks or blocks[-1][0] == table["block"]:
        blocks.append([0] * 7)
    block = blocks[-1]
    block[0] += 1
    block[1] += won
    if seconds is not None:
        block[2] += 1
        block[3] += seconds
        block[4] += seconds * seconds
    block[5] += score
    block[6] += score * score


def _total(blocks: list[list[int]]) -> list[int]:
    return [sum(counts) for counts in zip(*blocks)]


def report(
    tally: Json | None, results: list[Any], only: str | None = None, zone: int = 0
) -> Report:
    """A table for each game and rules, the one last played first. Each needs its game's code."""
    tally = fold(tally, results, zone)
    tables = tally["tables"]
    wanted = [key for key in tables if only in (None, key.partition("?")[0])]
    order = sorted((-tables[key]["last"]["at"], key) for key in wanted)
    return {
        "unreadable": tally["unreadable"],
        "dailies": tally["dailies"],
        "achievements": achievements.listed(tally["earned"]),
        "tables": [_reported(key, tables) for _, key in order],
    }


def _reported(key: str, tables: Json) -> Standing:
    table: Any = tables[key]
    name, _, rules_key = key.partition("?")
    table.update(game=name, rulesKey=rules_key, title=name, forStakes=False)
    table["variant"] = say("newer-rules", rules=rules_key or None)
    table.update(playedFor=None, hasOpponents=False, forScore=False, rescue=None)
    if name in NAMES:
        game = find_game(name)
        table.update(title=game.title, playedFor=game.played_for, rescue=game.rescue)
        table.update(hasOpponents=game.has_opponents, forScore=game.for_score)
        try:
            rules = game.variants.read(read_fields(rules_key))
        except Refusal:
            rules = None
        if rules is not None:
            table["variant"] = game.variants.describe(rules)
            table["forStakes"] = game.variants.for_stakes(rules)
            if game.has_opponents:
                table["levels"] = levels.levels_beside(game, rules, tables)
    best, worst = "score", "lowest"
    if name in NAMES and find_game(name).lowest_score_is_best:
        best, worst = worst, best
    beaten = [each for each in table["last"]["beaten"] if each != worst]
    table["last"]["beaten"] = ["score" if each == best else each for each in beaten]
    table["score"] = table[best]
    del table["lowest"]
    table["numbers"] = _ranges(table["numbers"])
    blocks = table.pop("blocks")
    table["trend"] = _trend(blocks, table["playedFor"])
    table["chart"] = [{"games": block[0], "won": block[1], "score": block[5]} for block in blocks]
    standing: Standing = table
    return standing


def _ranges(numbers: list[int]) -> list[list[int]]:
    """Each unbroken run of numbers, as its first and its last."""
    ranges: list[list[int]] = []
    for number in sorted(numbers):
        if ranges and number <= ranges[-1][1] + 1:
            ranges[-1][1] = number
        else:
            ranges.append([number, number])
    return ranges


def _trend(blocks: list[list[int]], played_for: str | None) -> Message:
    """Set the later games against the earlier, claiming only what luck can't explain."""
    games = sum(block[0] for block in blocks)
    if games < LEAST_FOR_TREND:
        return say("trend-too-few", games=LEAST_FOR_TREND)
    early, late = _total(blocks[: len(blocks) // 2]), _total(blocks[len(blocks) // 2 :])
    if played_for:
        way = _way((early[0], early[5], early[6]), (late[0], late[5], late[6]))
        now, before = late[5] / late[0], early[5] / early[0]
        return say("trend-score", way=way, games=late[0], now=now, before=before)
    way = _way((early[0], early[1], early[1]), (late[0], late[1], late[1]))
    if way == "steady" and min(early[2], late[2]) >= LEAST_TIMED_WINS:
        times = _way((early[2], early[3], early[4]), (late[2], late[3], late[4]))
        way = "faster" if times == "down" else way
    now, before = round(100 * late[1] / late[0]), round(100 * early[1] / early[0])
    return say("trend-wins", way=way, games=late[0], now=now, before=before)


def _way(early: tuple[int, int, int], late: tuple[int, int, int]) -> str:
    change = _change(early, late)
    return "steady" if abs(change) <= CLEAR_CHANGE else "up" if change > 0 else "down"


def _change(early: tuple[int, int, int], late: tuple[int, int, int]) -> float:
    """How far a mean has risen, in standard errors, given each count, sum and sum of squares."""
    count, total, squares = [one + other for one, other in zip(early, late)]
    variance = (count * squares - total * total) / (count * count)
    if variance <= 0:
        return 0.0
    rise = late[1] / late[0] - early[1] / early[0]
    return rise / math.sqrt(variance * (1 / early[0] + 1 / late[0]))
