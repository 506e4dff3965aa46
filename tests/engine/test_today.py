"""The day's set, its pars, goals and stars, and the records that follow from the results."""

import datetime
import json
import zlib

import pytest
from interpreters import agreed_answers

import solitaire
from solitaire import kernel
from solitaire.engine.days import day_number, day_number_at
from solitaire.engine.page import calendar, coach, coaches, stats, today
from solitaire.engine.page.saves import recall
from solitaire.engine.page.table import Table
from solitaire.english import english

DAY = "2027-03-10"
HOUR = 3_600_000
MIDNIGHT = int(datetime.datetime(2027, 3, 10, tzinfo=datetime.UTC).timestamp()) * 1000
LINE = solitaire.new(deal=24).solve(None, nodes=10_000).moves


def days(first, count):
    return [str(datetime.date.fromisoformat(first) + datetime.timedelta(n)) for n in range(count)]


@pytest.fixture(autouse=True)
def with_a_kernel():
    coaches.connect(lambda asked: json.dumps(kernel.search(*json.loads(asked))))


def dealt(hour=9, zone=0, **terms):
    table = Table()
    table.pass_time(MIDNIGHT + hour * HOUR, 0, zone)
    table.deal("own", "klondike", {"draw": 3}, 1)
    daily = {"game": "klondike", "day": DAY, "deal": 24, "par": len(LINE), "goal": None}
    table.deal_daily("daily", daily | terms)
    return table


def won(table, hour=10, zone=0):
    table.pass_time(MIDNIGHT + hour * HOUR, 0, zone)
    table.resume(table.save())
    return table.complete(LINE)["result"]


def log(*games):
    usual = {"format": 1, "game": "klondike", "rules": "draw=1", "won": True, "ms": 60_000}
    usual |= {"moves": 120, "score": None, "undos": 0, "hints": 0, "given": 0}
    return [usual | {"id": f"game {at}", "at": at} | game for at, game in enumerate(games)]


def test_each_day_has_klondike_and_three_others_and_past_days_never_change():
    sets = [today.games_of(day) for day in days("2027-01-01", 280)]
    assert all(each[0] == "klondike" and len(set(each)) == 4 for each in sets)
    assert {game for each in sets for game in each} <= set(solitaire.games())
    assert zlib.crc32(str(sets).encode()) == 2992385344


def test_par_is_a_line_that_wins_and_reaches_the_goal():
    kinds = set()
    for day in days(DAY, 5):
        daily = coach.daily(today.games_of(day)[1], day)
        line = solitaire.new(daily["game"], deal=daily["deal"]).solve(None, nodes=10**6).moves
        table = dealt(**daily)
        assert (len(line), table.complete(line)["result"]["missed"]) == (daily["par"], False)
        kinds.add(daily["goal"] and daily["goal"]["kind"])
    assert kinds == {None, "moves", "passes"}


def test_a_challenge_of_the_days_deal_under_its_rules_counts_as_the_daily():
    table, deal = Table(), coach.daily("klondike", DAY)["deal"]
    for rules, number, day in [({"draw": 3}, deal, None), ({}, 24, None), ({}, deal, DAY)]:
        table.deal_number("any", "klondike", rules, number)
        daily = coach.as_daily(table.save(), DAY)
        assert (daily and table.count_as(daily)["day"]) == day


@pytest.mark.parametrize(("kind", "most", "draws"), [("moves", 3, 3), ("passes", 1, 24)])
def test_the_move_that_misses_a_goal_says_so_once_and_undo_mends_it(kind, most, draws):
    table = dealt(goal={"kind": kind, "most": most})
    warned = ["warning" in table.play([["s"]], False) for _ in range(draws + 2)]
    assert warned == [False] * draws + [True, False]
    table.go_back(draws)
    assert not table.attempt.has_missed_its_goal


@pytest.mark.parametrize(
    ("facts", "stars"),
    [
        ({"par": 100}, [True, True, True]),
        ({"par": 99}, [True, True, False]),
        ({"par": 100, "hints": 1}, [True, False, True]),
        ({"par": 100, "undos": 1, "missed": True}, [False, False, True]),
        ({}, [True, True, False]),
    ],
)
def test_the_stars_are_for_the_win_for_no_help_and_for_nearness_to_par(facts, stars):
    assert today.honours(log({"day": DAY} | facts)[0], 0)["stars"] == stars


@pytest.mark.parametrize(
    ("begun", "ended", "zone", "late"),
    [
        (9, 10, 0, False),
        (23, 30, 0, False),  # It runs past midnight.
        (23, 49, 0, True),
        (25, 26, 0, True),
        (25, 26, 300, False),  # In New York it is still the evening.
        (12, 13, -780, True),  # In Auckland it is tomorrow.
        (9, -50, 0, False),  # The clock has been put back.
    ],
)
def test_a_day_is_won_on_the_day_by_the_players_own_clock(begun, ended, zone, late):
    assert won(dealt(begun, zone), ended, zone)["late"] is late


def test_a_moments_day_is_the_calendars():
    assert day_number_at(MIDNIGHT, 0) == day_number(DAY) == day_number_at(MIDNIGHT - 1, 0) + 1


def test_restart_keeps_the_days_terms_and_the_win_is_not_clean():
    table = dealt(23)
    table.play([["s"]], False)
    table.pass_time(MIDNIGHT + 25 * HOUR, 0)
    scene = table.restart("again")
    assert (scene["day"], scene["par"], scene["nextRules"]["draw"]) == (DAY, len(LINE), 3)
    result = won(table, 26)
    assert (result["late"], result["again"], won(dealt())["again"]) == (False, True, False)


def test_the_calendar_keeps_each_days_best_and_tells_days_that_were_made_up():
    other = today.games_of(DAY)[1]
    results = log(
        {"day": DAY, "hints": 1, "late": False, "par": 10},
        {"day": DAY, "late": True, "par": 120},
        {"day": DAY, "late": False, "game": other, "rules": ""},
        {"day": "2027-03-09", "at": MIDNIGHT + HOUR},  # These two are as release 1.0 wrote them.
        {"day": "2027-03-08", "at": MIDNIGHT - 30 * HOUR},
        {"day": "2027-03-07", "given": 5},
        {"day": "2027-03-20", "late": False},  # The clock was ahead.
    )
    month = calendar.month(stats.report(None, results)["dailies"], None, DAY, 0)
    shown = [
        (each["day"][-2:], each["stars"], each["late"]) for each in month["days"] if each["won"]
    ]
    assert shown == [("08", 2, False), ("09", 2, True), ("10", 5, False), ("20", 2, False)]
    assert (month["streak"], month["days"][19]["open"], month["days"][18]["open"]) == (
        3,
        True,
        False,
    )


def test_clean_wins_have_a_streak_of_their_own():
    games = [{}, {}, {"again": True}, {}, {"given": 3}, {}, {}, {"undos": 1}, {}]
    (table,) = stats.report(None, log(*games))["tables"]
    names = ("streak", "clean", "cleanStreak", "longestCleanStreak")
    assert [table[name] for name in names] == [8, 6, 1, 3]


def test_a_numbered_deal_leads_to_the_next_and_those_won_are_listed():
    table = Table()
    assert table.deal("dealt", "klondike", {}, 5, "winnable")["nextDeal"] is None
    assert table.deal_number("last", "klondike", {}, 2**31 - 1)["nextDeal"] == 1
    assert table.deal_number("chosen", "klondike", {}, 24)["nextDeal"] == 25
    others = [{"deal": deal} for deal in (3, 1, 2, 2, 23)] + [{"deal": 9, "given": 1}]
    results = [won(table) | {"rules": "draw=1"}, *log(*others, {"deal": 4, "won": False})]
    assert stats.report(None, results)["tables"][0]["numbers"] == [[1, 3], [23, 24]]


def test_an_older_wins_restart_and_number_are_recalled_from_its_save():
    table, saves = Table(), []
    for deal in (24, 24, 1_234_567):
        table.deal_number("any", "klondike", {}, deal)
        table.play([["s"]], False)
        saves.append(table.save())
    assert recall([(saves[1], saves[0]), (saves[2], saves[1]), ("damaged", None)]) == [
        {"again": True, "deal": 24},
        *[{"again": False, "deal": None}] * 2,
    ]


WEEK = [{"day": day, "late": False} for day in days("2027-02-25", 7)]
PERFECT = [{"game": game, "day": DAY, "par": 120} for game in today.games_of(DAY)]
EARNED = {
    "Clean hands": ([{}], [{"again": True}, {"undos": 1}, {"given": 1}, {"rescues": 1}]),
    "On a roll": ([{}] * 5, [{}, {}, {"won": False}, {}, {}, {}]),
    "All-rounder": ([{"game": game} for game in solitaire.games()[:8]], [{}] * 9),
    "Three at a time": ([{"rules": "draw=3"}], [{"rules": "draw=3", "undos": 1}]),
    "Once through": ([{"rules": "draw=1&recycles=0"}], [{"rules": "recycles=10"}]),
    "Tight corner": ([{"game": "freecell", "rules": "cells=1"}], [{"game": "freecell"}]),
    "The whole web": (
        [{"game": "spider", "rules": "suits=4", "undos": 9}],
        [{"game": "spider", "rules": "suits=4", "hints": 1}],
    ),
    "Open sesame": ([{"game": "forty-thieves", "rules": "lift=card"}], [{"rules": "lift=card"}]),
    "Last peg standing": ([{"game": "peg", "rules": "board=english"}], [{"game": "peg"}]),
    "Under par": ([{"day": DAY, "par": 121}], [{"day": DAY, "par": 120}]),
    "Perfect day": (PERFECT, PERFECT[1:]),
    "Perfect week": (WEEK, [*WEEK[:3], WEEK[3] | {"late": True}, *WEEK[4:]]),
}


def test_each_achievement_is_earned_by_its_feat_and_not_by_less_in_both_interpreters():
    script = (
        "from solitaire.engine.page import stats\nrun = lambda log: stats.report(None, log, '')"
    )
    answers = iter(
        agreed_answers(script, [log(*games) for two in EARNED.values() for games in two])
    )
    for title in EARNED:
        for is_earned in (True, False):
            listed = {
                each["title"]: each["earned"] for each in english(next(answers)["achievements"])
            }
            assert (list(listed), bool(listed[title])) == (list(EARNED), is_earned), title
