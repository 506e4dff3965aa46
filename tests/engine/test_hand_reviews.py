"""The review of a match's hand, and the level that is suggested."""

import json
import random

import pytest
from matches import MATCHES, hinted, strong_move
from messages import refusal

import solitaire
from solitaire.engine.page import replay, reviews, stats
from solitaire.engine.page.attempt import Attempt
from solitaire.engine.words import say
from solitaire.english import english

every_match = pytest.mark.parametrize("name", MATCHES)


def play_hands(game, hands, choose):
    while len(game.view()["sheet"]["rows"]) < hands:
        game.play(choose(game))
    return game


def reviewed(game, hand=None):
    save = Attempt(game._history, "a", None).to_text()
    while not (review := reviews.step(save, hand))["findings"]:
        pass
    return review


def careless(name, hands=1, deal=3):
    chance = random.Random(deal)
    return play_hands(solitaire.new(name, deal=deal), hands, lambda g: chance.choice(g.moves()))


@every_match
def test_a_hand_that_followed_the_hints_has_no_mistake_and_all_its_change_is_luck(name):
    review = reviewed(play_hands(solitaire.new(name, deal=1), 1, lambda game: game.hint().move))
    findings, chances = review["findings"], review["chances"]
    assert (findings["choice"], findings["noted"]["mistakes"]) == (0, 0)
    assert chances[0] == (25 if name == "hearts" else 50)
    assert findings["luck"] == chances[-1] - chances[0] != 0
    assert english(findings["outcome"]).endswith("You made no clear mistake.")


@every_match
def test_careless_play_has_up_to_three_mistakes_each_with_the_hint_and_why(name):
    game = careless(name)
    review = reviewed(game)
    findings, played = review["findings"], game._history.played
    mistakes = [each for each in findings["moments"] if each["kind"] == "mistake"]
    assert 1 <= len(mistakes) <= 3
    assert findings["choice"] < 0
    assert findings["noted"]["accuracy"] < 100
    assert len(review["chances"]) == len(played) + 1
    assert review["chances"][0] + findings["choice"] + findings["luck"] == review["chances"][-1]
    for moment in mistakes:
        yours, better = moment["ways"]
        there = solitaire.load(
            json.dumps(json.loads(game.save()) | {"moves": " ".join(moment["before"])})
        )
        assert better["moves"][0] == there.hint().move != yours["moves"][0] == played[moment["at"]]
        assert english(better["text"]).startswith("This ")
        there._history.play_all(better["moves"])


@every_match
def test_any_hand_that_is_over_can_be_reviewed_but_not_the_one_in_play(name):
    assert refusal(reviewed, hinted(name, 2)) == say("hand-review-too-soon")
    game = play_hands(solitaire.new(name, deal=2), 2, strong_move)
    game.play("next")
    first, second = reviewed(game, 0), reviewed(game)
    nexts = [at for at, move in enumerate(game._history.played) if move == "next"]
    assert first["hand"] == {"number": 0, "hands": 2, "first": 0, "last": nexts[0]}
    assert second["hand"] == {"number": 1, "hands": 2, "first": nexts[0] + 1, "last": nexts[1]}
    assert first["chances"][-1] == second["chances"][0]


@every_match
def test_every_hand_lies_face_up_in_a_review_and_only_there(name):
    replay.load(hinted(name, 3).save())
    for uncovered in (True, False):
        piles = replay.step(2, uncovered)["view"]["piles"]
        theirs = [each for pile in piles if pile["name"] in "wne" for each in pile["pieces"]]
        assert all("card" in each for each in theirs) is uncovered


def result(at, won, level, **facts):
    plain = {"format": 1, "id": str(at), "game": "gin-rummy", "rules": f"level={level}", "at": at}
    counts = dict.fromkeys(("ms", "moves", "undos", "hints", "given"), 0)
    return plain | counts | {"won": won, "score": None, "day": None} | facts


def levels_after(*runs, **facts):
    marks = [(level, mark) for level, run in runs for mark in run]
    log = [result(at, mark == "W", level, **facts) for at, (level, mark) in enumerate(marks, 1)]
    return english(stats.report(None, log)["tables"][0]["levels"])


@pytest.mark.parametrize(
    ("runs", "level"),
    [
        ([("strong", "WW")], None),
        ([("strong", "WWW")], "expert"),
        ([("strong", "WLWLWWL")], None),
        ([("strong", "LLL")], "casual"),
        ([("strong", "L" * 30 + "W" * 10)], "expert"),
        ([("expert", "WWWWW")], None),
        ([("casual", "LLLL")], None),
        ([("expert", "LLLL"), ("strong", "WWW")], None),
    ],
)
def test_another_level_is_suggested_after_a_run_that_luck_would_seldom_give(runs, level):
    suggestion = levels_after(*runs)["suggestion"]
    assert (suggestion and suggestion["rules"]["level"]) == level


def test_wins_with_hints_suggest_nothing_and_a_win_of_four_counts_for_more():
    assert levels_after(("strong", "WWWW"), hints=1)["suggestion"] is None
    assert levels_after(("strong", "WWLW"))["suggestion"] is None
    suggestion = levels_after(("strong", "WWLW"), game="hearts")["suggestion"]
    assert (suggestion["why"], suggestion["offer"]) == (
        "You won 3 of your last 4.",
        "Try expert opponents",
    )


def test_each_level_has_its_own_record():
    records = levels_after(("casual", "WW"), ("expert", "LWL"))["records"]
    assert [tuple(each.values()) for each in records] == [
        ("Casual", 2, 2),
        ("Strong", 0, 0),
        ("Expert", 3, 1),
    ]
