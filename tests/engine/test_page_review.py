"""The page's review: the chance over a game, its moments, and what is kept of it."""

import json
import random

import pytest
from coached import planted_games
from interpreters import agreed_answers

import solitaire
from solitaire import kernel
from solitaire.engine.coach.solver import CHANCE
from solitaire.engine.games import NAMES, find_game
from solitaire.engine.history import begin
from solitaire.engine.page import attempt as attempts
from solitaire.engine.page import backup, coaches, merge, progress, reviews
from solitaire.english import english


def connect(search=kernel.search):
    coaches.connect(lambda text: json.dumps(search(*json.loads(text))))


@pytest.fixture(autouse=True)
def connected():
    connect()


def played(name, deal, moves=None, most=200, **rules):
    """By the ordinary hint, unless the moves are given."""
    attempt = attempts.Attempt(begin(find_game(name), rules, deal, None), "one", None)
    history = attempt.history
    for move in moves or ():
        attempt.play(move, False)
    while moves is None and history.status == "playing" and len(history.played) < most:
        attempt.play(history.game.hint(history.state).move, False)
    return attempt


def reviewed(attempt):
    save = attempt.to_text()
    while not (review := reviews.step(save))["findings"]:
        pass
    return review


def moments(attempt):
    return english(reviewed(attempt)["findings"]["moments"])


def titles(attempt):
    return [moment["title"] for moment in moments(attempt) if moment["kind"] != "find"]


@pytest.mark.parametrize(
    "name", ["klondike", "freecell", "spider", "pyramid", "mahjong", "peg", "golf", "canfield"]
)
def test_choice_and_luck_add_up_and_every_moment_can_be_played_out(name):
    attempt = played(name, 2, most=30)
    review, history = reviewed(attempt), attempt.history
    chances, found = review["chances"], review["findings"]
    assert len(chances) == len(review["chosen"]) == len(history.played) + 1
    assert chances[0] + found["choice"] + (found["luck"] or 0) == chances[-1]
    assert abs(chances[0] - 100 * solitaire.new(name, deal=2).chance()) <= 1
    for moment in english(found["moments"]):
        for way in moment["ways"]:
            history.restarted().play_all(moment["before"] + way["moves"])
            assert way["text"].endswith(".")


def test_a_mistake_costs_accuracy_and_comes_back_as_a_puzzle():
    attempt = played("freecell", 2)
    found = reviewed(attempt)["findings"]
    losing = solitaire.load(attempt.to_text()).review().losing_move
    assert titles(attempt) == [f"Move {losing + 1}: a mistake that lost the game"]
    assert found["noted"]["accuracy"] == int(100 * (1 - 1 / (losing + 1)) ** 10)
    assert [len(each["before"]) for each in found["mistakes"]] == [losing]


@pytest.mark.parametrize("deal", [2, 3])
def test_filling_a_cell_is_not_blamed_where_the_better_move_fills_one_too(deal):
    game = solitaire.load(played("freecell", deal).to_text())
    assert game.review().habit != "full-cells"


def test_an_ace_that_lost_by_going_home_is_told_by_the_card_that_it_put_out_of_reach():
    moment = moments(played("klondike", 2, draw=3))[0]
    yours, better = moment["ways"]
    assert yours["say"] == "Ace of clubs to its foundation."
    assert "the stock comes up differently" in yours["text"]
    assert "haven't seen" not in yours["text"]
    assert better["moves"][better["shows"] - 1].startswith("w-")


def test_a_slip_is_reviewed_though_it_was_taken_back_and_played_over():
    attempt = played("freecell", 2)
    losing = solitaire.load(attempt.to_text()).review().losing_move
    told = f"Move {losing + 1}, taken back: a mistake that lost the game"
    attempt.go_back(losing)
    assert titles(attempt) == [told]
    assert "took back a move" in english(reviewed(attempt)["findings"]["outcome"])
    # The line that held it is itself undone, further back, before the game is won.
    attempt.note_hint()  # It comes too late to excuse the slip.
    attempt.play(solitaire.load(attempt.to_text()).solve().moves[0], False)
    attempt.go_back(3)
    for move in solitaire.load(attempt.to_text()).solve().moves:
        attempt.play(move, False)
    found = reviewed(attempt)["findings"]
    assert (titles(attempt), found["choice"]) == ([told], 0)
    assert english(found["outcome"]) == "You won, after taking back a move that lost."
    assert found["noted"]["accuracy"] < 100


@pytest.mark.parametrize("tried", ["x", "9999 draw", "1 t9-t9 ?", ";;", "²"])
def test_damaged_notes_of_undone_lines_are_passed_over(tried):
    attempt = played("freecell", 2, most=8)
    attempt.tried = tried
    assert titles(attempt) == []


def test_only_the_latest_undone_lines_are_kept():
    attempt = played("klondike", 1, ["draw"])
    for _ in range(2000):
        attempt.undo()
        attempt.play("draw", False)
    assert set(attempt.tried.split(";")) == {"0 draw"}
    assert len(attempt.tried) <= attempts.LONGEST_TRIED


def test_a_move_made_on_a_hint_or_brought_by_a_link_is_not_the_players_mistake():
    moves = played("freecell", 2).history.played
    hinted, linked = played("freecell", 2, []), played("freecell", 2, moves)
    for move in moves:
        hinted.note_hint()
        hinted.play(move, False)
    linked.given = len(moves)
    for attempt in (hinted, linked):
        noted = reviewed(attempt)["findings"]["noted"]
        assert noted == {"accuracy": None, "mistakes": 0, "habits": {}}
    hinted.go_back(5)
    hinted.play(moves[5], False)
    assert reviewed(hinted)["findings"]["mistakes"] == []


def test_noise_is_never_a_mistake():
    """Every position has the same chance here, give or take eight points."""
    noise = random.Random(1)

    def noisy(request, nodes):
        if request[1] != CHANCE:
            return kernel.search(request, min(nodes, 2000))
        omens = len(kernel.search(request, nodes)[2]) // 2 if not sizes else sizes[0]
        sizes[:] = [omens]
        return 1, 0, list(divmod(int(65535 * noise.gauss(0.5, 0.08)), 256)) * omens

    sizes = []
    connect(noisy)
    found = [reviewed(played("pyramid", deal, most=20))["findings"] for deal in range(1, 13)]
    assert [each["mistakes"] for each in found] == [[]] * 12


def test_the_best_move_is_one_that_kept_the_win_where_another_loses():
    line = solitaire.new("peg").solve(None).moves
    find = moments(played("peg", 1, line))[-1]
    assert find["kind"] == "find"
    game = solitaire.new("peg")
    for move in find["before"] + find["ways"][1]["moves"]:
        game.play(move)
    assert game.solve(None).verdict == "unwinnable"


def test_the_page_and_the_api_blame_the_same_move():
    game, index = next(planted_games("klondike", {}))
    history = game._history
    first = moments(played("klondike", history.deal, history.played))[0]
    assert len(first["before"]) == game.review().losing_move == index


A_WHOLE_REVIEW = """
import json
from solitaire.engine.page import coaches, reviews

def run(case):
    save, answers = case
    coaches.connect(lambda text: json.dumps(answers[str(json.loads(text))]))
    review = reviews.step(save)
    while not review["findings"]:
        review = reviews.step(save)
    return review
"""


def test_a_review_is_the_same_under_micropython():
    answers = {}

    def recorded(request, nodes):
        return answers.setdefault(str([request, nodes]), kernel.search(request, nodes))

    connect(recorded)
    attempt = played("golf", 2)
    attempt.go_back(20)
    expected = reviewed(attempt)
    [found] = agreed_answers(A_WHOLE_REVIEW, [[attempt.to_text(), answers]])
    assert found["chances"] == expected["chances"]


def noted(accuracy, **habits):
    habits = {name.replace("_", "-"): cost for name, cost in habits.items()}
    return {"accuracy": accuracy, "mistakes": len(habits), "habits": habits}


def test_progress_compares_lately_with_before_and_puts_the_costliest_habit_first():
    games = [noted(60, early_home=2)] * 20 + [noted(80)] * 19 + [noted(80, wrong_king=50)]
    told = progress.report("klondike", [*games, noted(None), {"accuracy": "high"}])
    assert (told["lately"], told["before"], told["span"]) == (80, 60, 20)
    assert (told["bars"], told["size"]) == ([60] * 10 + [80] * 10, 2)
    habits = [(each["name"], each["games"]) for each in told["habits"]]
    assert habits == [("wrong-king", 1), ("early-home", 20)]


@pytest.mark.parametrize("name", [name for name in NAMES[:6] if find_game(name).has_solver])
def test_progress_has_nothing_to_say_of_no_games(name):
    told = progress.report(name, [])
    assert (told["bars"], told["lately"], told["habits"]) == ([], None, [])


def test_findings_survive_a_restore_from_either_side_and_damaged_ones_are_refused():
    attempt = played("freecell", 2)
    attempt.give_up(1000)
    entry = {"id": "one", "game": "freecell", "at": 1000, "save": attempt.to_text()}
    bare = {"saves": [entry], "results": [attempt.result]}
    full = {"saves": [], "results": [dict(attempt.result, findings=noted(70, full_cells=9))]}
    for here, there in ((bare, full), (full, bare)):
        assert merge.game("one", here, there, [])["results"] == full["results"]
    damaged = [dict(attempt.result, findings=each) for each in (noted(101), noted(5, a="b"), [])]
    assert all(backup.faults("results", damaged))
    assert backup.faults("results", full["results"]) == [None]
