"""What the page asks of the coach."""

import json

import pytest

import solitaire
from solitaire import kernel
from solitaire.engine.page import calendar, coach, coaches
from solitaire.engine.page.starters import STARTERS


@pytest.fixture(autouse=True)
def connected():
    coaches.connect(lambda text: json.dumps(kernel.search(*json.loads(text))))


def test_every_deal_that_may_open_a_first_visit_can_be_won():
    assert {solitaire.new(deal=deal).solve().verdict for deal in STARTERS} == {"winnable"}


def test_each_save_is_judged_by_itself_whatever_was_asked_before():
    game, verdicts = solitaire.new(deal=264, recycles=0), []
    for step in ["draw", "draw", "draw", None, None, "w-f", "draw"]:
        game.play(step) if step else game.undo()
        verdicts.append(coach.verdict(game.save(), False) == game.solve().verdict)
    game.undo(), game.undo(), game.play("draw")
    assert all(verdicts)
    assert coach.verdict(game.save(), False) == "unwinnable"
    assert coach.verdict(solitaire.new(deal=264).save(), False) == "winnable"


@pytest.mark.parametrize(
    ("today", "streak"),
    [("2027-01-01", 3), ("2027-01-02", 3), ("2027-01-03", 0), ("2026-12-31", 3)],
)
def test_a_streak_lives_until_a_whole_day_is_missed(today, streak):
    won = ["2026-12-30", "2027-01-01", "2026-12-31", "2026-12-31"]
    won += [f"2026-11-0{date}" for date in range(1, 5)]
    month = calendar.month(
        {"golf": {day: {"stars": 1, "late": False} for day in won}}, "golf", today, 0
    )
    assert (month["streak"], month["longestStreak"], month["won"]) == (streak, 4, 7)


def test_a_month_has_its_own_days_and_none_to_come_is_open():
    february = calendar.month({}, None, "2029-01-15", 11)
    assert (february["firstWeekday"], february["days"][-1]["day"]) == (1, "2028-02-29")
    assert sum(day["open"] for day in calendar.month({}, None, "2029-01-15", 0)["days"]) == 15
