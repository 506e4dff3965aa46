"""Each lesson's positions are reached by the rules, and all that it says of them is true."""

import pytest
from interpreters import agreed_answers
from lesson_claims import check_step

from bench.advice_choices import ADVICE
from bench.advice_players import PLAYERS
from solitaire import kernel
from solitaire.engine.coach.choices import weigh
from solitaire.engine.coach.coaching import coaching_for
from solitaire.engine.coach.solver import SOLVE, UNWINNABLE, WINNABLE, Solver
from solitaire.engine.games import NAMES, find_game
from solitaire.engine.history import begin
from solitaire.engine.lessons import lessons_of
from solitaire.engine.lessons.trial import Trial
from solitaire.engine.page import lessons, practice
from solitaire.english import english

COURSES = ("klondike", "freecell", "spider")
# FreeCell shares its habits with games that have a stock, or columns that can't be filled.
NOT_IN_FREECELL = {"emptied-column", "hasty-draw", "early-deal"}
MOST_LETTERS = 150


def played(game, state, outcome):
    for move in (outcome.move, *outcome.line):
        state = game.play(state, move)
    return state


def steps_of(name):
    """Each step, the position that it is made in, and whether it is that exercise's last."""
    game = find_game(name)
    for exercise in (each for lesson in lessons_of(name) for each in lesson.exercises):
        history = begin(game, exercise.rules, exercise.deal, None)
        for move in exercise.moves:
            history.play(move)
        state = history.state
        for step in exercise.steps:
            yield step, state, step is exercise.steps[-1]
            state = played(game, state, step.right[0])


@pytest.mark.parametrize("name", NAMES)
def test_every_legal_move_is_answered_by_a_true_sentence(name):
    assert lessons_of(name)[0].name == "first-moves"
    for step, state, is_last in steps_of(name):
        assert is_last or len(step.right) == 1
        check_step(find_game(name), state, step)


def test_a_false_sentence_is_found_out():
    step, state, _ = next(each for each in steps_of("klondike") if each[0].wrong)
    (wrong,) = step.wrong
    words = wrong.words
    try:
        wrong.words = words | {"count": words["count"] + 1}
        with pytest.raises(AssertionError):
            check_step(find_game("klondike"), state, step)
    finally:
        wrong.words = words


@pytest.mark.parametrize("name", [name for name in NAMES if find_game(name).has_solver])
def test_the_taught_moves_keep_a_win_and_those_said_to_lose_do(name):
    game = find_game(name)
    solver = Solver(game, kernel.search)

    def verdict(state, outcome):
        after = played(game, state, outcome) if outcome in step.right else None
        if after and game.status(after) == "won":
            return WINNABLE
        after = after or game.play(state, outcome.move)
        return solver.solve(after, solver.coaching.most_nodes, SOLVE).verdict

    for step, state, is_last in steps_of(name):
        # A win from the end is a win from each step that led to it.
        for outcome in step.right if is_last else ():
            assert verdict(state, outcome) == WINNABLE, outcome.move
        for outcome in step.wrong:
            assert not outcome.loses or verdict(state, outcome) == UNWINNABLE, outcome.move


def test_klondikes_choices_are_right_on_what_the_player_can_see():
    """There a cost may rest on hidden cards, so the moves are weighed without them."""
    game = find_game("klondike")
    solver = Solver(game, kernel.search)
    choices = [(step, state) for step, state, _ in steps_of("klondike") if step.wrong]
    assert choices
    for step, state in choices:
        masked, unseen = solver.coaching.masked(state)
        wrong, right = (game.play(masked, each[0].move) for each in (step.wrong, step.right))
        chances = weigh(solver, wrong, right, unseen)
        assert chances.other > chances.yours, english(step.ask)


@pytest.mark.parametrize("name", COURSES)
def test_each_habit_has_one_lesson_and_each_lessons_advice_is_measured(name):
    habits = {habit for habit, _ in coaching_for(find_game(name)).habits}
    answered = [habit for lesson in lessons_of(name) for habit in lesson.habits]
    assert len(set(answered)) == len(answered)
    assert habits - set(answered) == (NOT_IN_FREECELL if name == "freecell" else set())
    measured = {advice.lesson for advice in ADVICE if advice.game == name}
    measured.update(*(player.advice for player in PLAYERS if player.game == name))
    assert {lesson.name for lesson in lessons_of(name)[1:]} == measured


def test_a_wrong_move_leaves_the_step_to_be_made():
    exercise = lessons_of("klondike")[1].exercises[0]
    trial, (step,) = Trial("klondike", exercise), exercise.steps
    cue, judged = trial.cue(), trial.judge(step.wrong[0].move)
    assert (judged["isRight"], judged["next"]) == (False, cue)
    assert english(judged["told"]["words"]).endswith("From here, this deal can't be won.")
    assert len(judged["told"]["marks"]) == 2
    judged = trial.judge(cue["move"])
    assert (judged["isRight"], judged["next"]) == (True, None)


def test_any_empty_cell_will_do_and_the_line_follows_it():
    trial = Trial("freecell", lessons_of("freecell")[0].exercises[0])
    trial.judge(trial.cue()["move"])
    assert "You have 3 left" in english(trial.judge("t3-c4")["told"]["words"])
    for _ in range(2):
        trial.judge(trial.cue()["move"])
    assert trial.cue()["move"] == "t1-c1"
    assert trial.judge("t1-c3")["isRight"]
    assert trial.history.state.cards["c3"]


def test_a_tap_on_the_practice_board_never_chooses_between_places():
    exercise = lessons_of("spider")[1].exercises[0]
    view = practice.begin("spider", exercise.rules, exercise.deal, exercise.moves)["view"]
    picks = {move["move"]: move["picks"] for move in view["moves"]}
    tapped = [piece for piece, _ in view["plainMoves"]]
    assert tapped
    assert picks[exercise.steps[0].right[0].move][0] not in tapped


SCRIPT = """
from solitaire.engine.page import lessons, practice

def run(game):
    told = []
    for lesson in lessons.course(game):
        for place, start in enumerate(lesson["starts"]):
            step = practice.begin(game, start["rules"], start["deal"], start["moves"])
            cue = lessons.begin(game, lesson["name"], place)
            while cue:
                judged = lessons.judge(cue["move"])
                for move in [cue["move"]] + judged["line"]:
                    step = practice.follow(move)
                told.append([cue, judged, step["played"]])
                cue = judged["next"]
    return told
"""


def test_the_pages_python_goes_through_every_lesson_in_few_words():
    for name, told in zip(NAMES, agreed_answers(SCRIPT, list(NAMES)), strict=True):
        assert len(told) == sum(lesson["steps"] for lesson in lessons.course(name))
        for cue, judged, _ in told:
            assert judged["isRight"]
            assert len(english(cue["told"]["words"])) <= MOST_LETTERS
