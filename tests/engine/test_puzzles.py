"""The shipped puzzles are what they claim to be, and a move is judged as the solver has it."""

import functools
import json
import os
import random
from collections import Counter

import pytest

import solitaire
from scripts import puzzles as making
from solitaire import kernel
from solitaire.engine.coach.solver import SOLVE, UNKNOWN, UNWINNABLE, WINNABLE
from solitaire.engine.games import NAMES, find_game
from solitaire.engine.history import begin
from solitaire.engine.page import coaches, learning, puzzles
from solitaire.engine.patience.diagram import begin_at, diagram_of
from solitaire.engine.patience.notation import STOCK_MOVES
from solitaire.engine.puzzles import shelf, training
from solitaire.engine.puzzles.dead_end import dead_end
from solitaire.engine.puzzles.ideas import idea_named
from solitaire.engine.puzzles.judge import Judge
from solitaire.engine.puzzles.steps import effect_of
from solitaire.english import english

EFFORT = int(os.environ.get("EFFORT", "1"))  # At 50, every puzzle is proved.
GAMES = list(making.WANTED)
MINUTE, DAY = 60_000, 86_400_000

shipped = functools.cache(making.shipped)
solver_for = functools.cache(making.solver_for)


@pytest.fixture(autouse=True)
def connected():
    def search(text):
        return json.dumps(kernel.search(*json.loads(text), megabytes=kernel.AS_THE_PAGE))

    coaches.connect(search)
    puzzles._latest.clear()


def some(game, count):
    return random.Random(1).sample(shipped(game), min(count * EFFORT, len(shipped(game))))


def judge_of(puzzle):
    return Judge(solver_for(puzzle["game"]), puzzle)


def after(game, state, moves):
    return functools.reduce(find_game(game).play, moves, state)


def verdict(game, state):
    """A win is replayed by the rules."""
    if find_game(game).status(state) == "won":
        return WINNABLE
    return solver_for(game).solve(state, solver_for(game).coaching.brief_nodes, SOLVE).verdict


@pytest.mark.parametrize("game", GAMES)
def test_there_are_enough_from_distinct_deals_of_every_grade_and_several_ideas(game):
    all_of_them = shipped(game)
    assert len({each["id"] for each in all_of_them}) == len(all_of_them) >= 300
    grades = Counter(shelf.grade_of(each["rating"]) for each in all_of_them)
    assert min(grades[grade] for grade in ("easy", "medium", "hard")) >= 40
    ideas = Counter(each["idea"] for each in all_of_them)
    assert max(ideas.values()) < 0.4 * len(all_of_them)
    assert all(idea_named(solver_for(game).coaching, idea) for idea in ideas)
    rows = shelf.rows_of((making.FOLDER / f"{game}.tsv").read_text())
    assert [shelf.write_row(each) for each in all_of_them] == rows


@pytest.mark.parametrize("game", GAMES)
def test_on_its_own_deal_the_trap_is_proved_lost_and_the_answer_wins(game):
    for puzzle in some(game, 8):
        judge, dealt = judge_of(puzzle), begin(find_game(game), puzzle["rules"], puzzle["id"], None)
        start = judge.start
        assert diagram_of(start) == puzzle["start"]
        assert Counter(sum(start.cards.values(), ())) == Counter(dealt.cards.split())
        for pile, count in start.unseen():
            assert pile[0] == "t"
            assert start.cards[pile][:count] == dealt.state.cards[pile][:count]
        trapped = after(game, start, puzzle["trap"])
        assert verdict(game, trapped) == UNWINNABLE, puzzle
        assert dead_end(find_game(game), trapped) is not None, puzzle
        assert verdict(game, after(game, start, puzzle["line"])) == WINNABLE, puzzle
        assert len([move for move in judge.answer if move not in STOCK_MOVES]) <= 5


@pytest.mark.parametrize("game", ["klondike", "spider"])
def test_the_answer_is_the_better_on_deals_of_the_hidden_cards_that_did_not_choose_it(game):
    solver, chance, gains = solver_for(game), random.Random(2), []
    for puzzle in some(game, 8):
        judge, gain = judge_of(puzzle), 0
        for _ in range(16):
            other, places = judge.start.copy(), judge.start.unseen()
            hidden = [card for pile, count in places for card in other.cards[pile][:count]]
            chance.shuffle(hidden)
            for pile, count in places:
                other.cards[pile] = (*hidden[-count:], *other.cards[pile][count:])
                del hidden[-count:]
            ends = [after(game, other, line) for line in (judge.answer, puzzle["trap"])]
            answered, trapped = [solver.glance(end, 10_000) for end in ends]
            gain += (answered == WINNABLE) - (trapped != UNWINNABLE)
        assert gain > 0, puzzle
        gains.append(gain / 16)
    assert sum(gains) / len(gains) > 0.6


@pytest.mark.parametrize("game", GAMES)
def test_the_answer_solves_it_and_the_trap_is_refuted_in_words_about_the_cards(game):
    for puzzle in some(game, 8):
        judge = judge_of(puzzle)
        rulings = [judge.rule(judge.answer[: count + 1]) for count in range(len(judge.answer))]
        assert {each["outcome"] for each in rulings[:-1]} <= {"harmless", "onward"}
        assert rulings[-1]["outcome"] == "solved"
        wrong = judge.rule(puzzle["trap"])
        cost = english(wrong["words"]).removeprefix("That loses. ")
        assert (wrong["outcome"], " of " in cost) == ("wrong", True), puzzle
        assert english(rulings[-1]["words"]).endswith(cost)


@pytest.mark.parametrize("game", GAMES)
def test_any_move_that_wins_is_allowed_and_only_a_proved_loss_is_wrong(game):
    rules, chance, seen = find_game(game), random.Random(3), Counter()
    for puzzle in some(game, 8):
        judge = judge_of(puzzle)
        for _ in range(3):
            state, played, outcome = judge.start, [], "harmless"
            while outcome in ("harmless", "onward") and len(played) < 8:
                played.append(chance.choice(rules.moves(state)))
                before, state = state, rules.play(state, played[-1])
                outcome, proved = judge.rule(played)["outcome"], verdict(game, state)
                seen[outcome] += 1
                if proved != UNKNOWN:
                    assert (outcome in ("wrong", "undecided")) == (proved == UNWINNABLE)
                if not effect_of(rules, before, played[-1], state).can_lose:
                    assert proved != UNWINNABLE
    assert seen["wrong"] > 4 * seen["undecided"]
    assert seen["onward"] + seen["solved"] + seen["harmless"] > 0


def made_up(start, trap, line, game="klondike", **rules):
    puzzle = {"game": game, "id": "1", "rating": 900, "idea": None, "rules": rules, "before": []}
    return puzzle | {"start": start, "trap": [trap], "line": line.split()}


# The two of clubs would bury the three of diamonds. It can go home and come back.
BURIED = made_up(
    "aLb/rldE//BF/CG/DH/xvqkhfZXRPJ/wtom/yspn/z/eYVQN/ucjg.WTOI/KiA.USM/4",
    "w-t1",
    "draw draw w-f t1-f",
    draw=1,
)


def test_a_harmless_move_is_neither_a_failure_nor_the_solution():
    judge = judge_of(BURIED)
    round_the_stock = ["draw"] * 3 + ["recycle"] + ["draw"] * 4
    lines = [round_the_stock[:count] for count in range(1, 9)]
    lines += [["t1-f"], ["t1-f", "fd-t1"]]
    assert {judge.rule(line)["outcome"] for line in lines} == {"harmless"}
    assert judge.rule([*round_the_stock, "w-t1"])["outcome"] == "wrong"


def test_a_move_that_only_the_hidden_cards_defeat_is_not_called_wrong():
    start = "thp/knKwfPzV/A/BFJ//D/QNIG/a.icZX/yvq/R.uoljeY/sE.rmgd/Sb.x/MCHU.WTOL/3"
    judge = judge_of(made_up(start, "draw", "w-t4 t1-t4x4", draw=3))
    played = ["fc-t1", "t1-f", "t7-t4x4"]
    assert verdict("klondike", after("klondike", judge.start, played)) == UNWINNABLE
    ruling = judge.rule(played)
    assert (ruling["outcome"], english(ruling["words"])[:10]) == ("undecided", "A fair try")


def test_a_king_that_goes_for_nothing_does_not_solve_a_pyramid():
    game = solitaire.new("pyramid", deal=24)
    judge = judge_of(made_up(game.cards, "draw", "Kh 5c+8c", "pyramid") | {"rating": None})
    outcomes = [judge.rule(judge.answer[:count])["outcome"] for count in (1, 2)]
    assert outcomes == ["harmless", "solved"]


def test_the_known_stock_is_in_the_order_of_a_pass_and_hides_what_is_unseen():
    def shown(puzzle, played):
        cards = puzzles.known_stock(puzzle, played)["cards"]
        marks = {(True, True): "!", (True, False): "+", (False, False): ""}
        return " ".join(
            (each["card"] or "?") + marks[each["comes"], each["shows"]] for each in cards
        )

    assert shown(BURIED, []) == "Js+ Td+ 8d+ 2c! 7s+ 3s+ 7h+"
    assert (
        shown(BURIED | {"rules": {"draw": 3}, "line": ["t1-f"]}, []) == "Js Td 8d+ 2c! 7s 3s+ 7h+"
    )
    taps = [each["taps"] for each in puzzles.known_stock(BURIED, [])["cards"]]
    assert taps == [5, 6, 7, 0, 1, 2, 3]
    first_pass = made_up(solitaire.new("klondike", deal=24).cards, "t3-f", "t6-t5", draw=3)
    assert shown(first_pass, ["draw"]).split()[:5] == ["Tc", "Ts", "Ad!", "?", "?"]


def test_the_command_always_makes_the_same_and_only_adds(tmp_path):
    [wanted], folders = making.WANTED["freecell"], [tmp_path / "whole", tmp_path / "in two"]
    for folder, stops in zip(folders, [[2], [1, 2]], strict=True):
        folder.mkdir()
        for most in stops:
            making.top_up("freecell", wanted, folder, most)
    whole, in_two = [making.shipped("freecell", folder) for folder in folders]
    assert (len(whole), whole) == (2, in_two)
    for puzzle in whole:
        start = begin_at(find_game("freecell"), {}, puzzle["start"]).state
        verdicts = [
            verdict("freecell", after("freecell", start, puzzle[way])) for way in ("trap", "line")
        ]
        assert verdicts == [UNWINNABLE, WINNABLE]


class Learner:
    def __init__(self, game):
        path = making.FOLDER / f"{game}.tsv"
        self.game, self.notes, self.now = game, [], 0
        self.shelf = path.read_text() if path.exists() else ""

    def next(self):
        return puzzles.next_puzzle(self.game, self.shelf, self.notes, self.now)

    def note(self, changes):
        kept = [note for place, note in enumerate(self.notes) if place not in changes["dropped"]]
        self.notes = kept + changes["added"]

    def sit(self, wins):
        puzzle, self.now = self.next()["next"]["puzzle"], self.now + 1
        won = wins(puzzle) if callable(wins) else wins
        self.note(
            learning.note_try(self.notes, self.game, puzzle["id"], puzzle["rating"], won, self.now)
        )
        return puzzle

    def err(self, deal=2):
        """As if the first hint had been better than another move."""
        game = solitaire.new(self.game, **({"deal": deal} if self.game != "peg" else {}))
        better = game._history.game.as_listed(game.hint().move)
        played = next(move for move in game.moves() if move != better)
        mistake = {"before": [], "played": [played], "better": [better], "habit": None}
        self.note(learning.note_mistakes(self.notes, game.save(), [mistake], self.now))


@pytest.mark.parametrize("strength", [1050, 1400])
def test_the_rating_finds_a_players_strength_and_picks_puzzles_to_suit(strength):
    learner, chance = Learner("freecell"), random.Random(4)

    def wins(puzzle):
        return chance.random() < 1 / (1 + 10 ** ((puzzle["rating"] - strength) / 400))

    sat = [learner.sit(wins) for _ in range(60)]
    assert len({each["id"] for each in sat}) == 60
    assert abs(learner.next()["rating"] - strength) < 150
    assert strength - 300 < sum(each["rating"] for each in sat[-20:]) / 20 < strength + 100


def test_a_missed_puzzle_comes_back_in_turn_with_new_ones_and_only_its_first_try_is_rated():
    learner = Learner("freecell")
    missed = [learner.sit(False)["id"] for _ in range(2)]
    rating, learner.now = learner.next()["rating"], learner.now + 10 * MINUTE
    assert rating < training.FIRST_RATING
    assert (learner.sit(True)["id"], learner.next()["rating"]) == (missed[0], rating)
    assert learner.sit(True)["id"] not in missed
    assert learner.sit(True)["id"] == missed[1]


def test_a_mistake_comes_back_at_growing_intervals_and_a_miss_starts_them_again():
    learner, waits = Learner("golf"), []
    assert learner.next() == {"next": None, "rating": training.FIRST_RATING, "waiting": 0}
    learner.err(3)
    for won in [True, True, False, True, True, True, True, True]:
        since = learner.now
        while not learner.next()["next"]:
            learner.now += DAY if learner.now - since >= 10 * MINUTE else 10 * MINUTE
        waits.append((learner.now - since) // DAY)
        learner.sit(won)
    assert waits == [0, 1, 3, 0, 1, 3, 7, 21]
    assert learner.next() == {"next": None, "rating": training.FIRST_RATING, "waiting": 0}


def test_a_player_who_has_tried_them_all_gets_the_stalest():
    learner = Learner("freecell")
    learner.shelf = "\n".join(learner.shelf.splitlines()[:3])
    sat = [learner.sit(True)["id"] for _ in range(6)]
    assert sat[3:] == sat[:3]


@pytest.mark.parametrize("game", [name for name in NAMES if find_game(name).has_solver])
def test_a_mistake_in_any_game_is_a_puzzle_that_the_better_move_solves(game):
    learner = Learner(game)
    for deal in range(2, 20):
        if (
            not learner.notes
            and len(solitaire.new(game, **({"deal": deal} if game != "peg" else {})).moves()) > 1
        ):
            learner.err(deal)
    setting = learner.next()["next"]
    puzzle = setting["puzzle"]
    assert english(setting["about"]) == "From your game"
    assert puzzles.rule(puzzle, setting["answer"])["outcome"] == "solved"
    assert puzzles.rule(puzzle, puzzle["trap"])["outcome"] in ("wrong", "harmless")
    assert english(puzzles.trap(puzzle)["words"]).startswith("There is a better way.")


def test_a_mistake_under_a_newer_releases_rules_is_passed_over():
    learner = Learner("golf")
    learner.err(3)
    learner.notes[0]["rules"] = {"jokers": 2}
    assert learner.next()["next"] is None
