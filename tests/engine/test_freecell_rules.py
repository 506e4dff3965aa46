import random
from collections import Counter
from itertools import pairwise

import contract
import pytest
from any_moves import reachable
from interpreters import agreed_answers

import solitaire
from solitaire.engine.cards import DECK, RANK
from solitaire.engine.games.freecell import GAME
from solitaire.engine.games.freecell.outlook import progress_moves

FULL = "Kc Kd Kh Ks"
FILLERS = ["2c", "2d", "2h", "2s", "4c", "4d", "4h", "4s"]


def position(*columns, cells="", home=""):
    """Columns that aren't given hold a card that can't build. Cards not named are out of play."""
    columns += tuple(FILLERS[: 8 - len(columns)])
    piles = {f"t{number}": column.split() for number, column in enumerate(columns, 1)}
    piles |= {f"c{number}": [card] for number, card in enumerate(cells.split(), 1)}
    return GAME.arrange(piles | {"f" + top[1]: [top] * RANK[top] for top in home.split()})


def piece(card):
    return DECK.index(card)


@pytest.mark.parametrize(
    ("deal", "first", "last"),
    [
        (1, "Jd Kd 2s 4c 3s 6d 6s", "5h 3h 3c 7s 7d Tc"),
        (617, "7d Td Th Kd 4c 4s Jd", "Ah Kh Tc Js 2s Qh"),
        (11982, "Ah 3d Kd Jc 6c Jd Kc", "Js Ks 3c 7c 7s 5h"),
        (1000000, "2d 9c Kd Jd 3h Tc Ts", "Td 4c Ks 8c 8s Js"),
    ],
)
def test_numbered_deals_are_microsofts_and_their_cards_run_across_the_columns(deal, first, last):
    game = solitaire.new("freecell", deal=deal)
    piles = {pile["name"]: pile["pieces"] for pile in game.view()["piles"]}
    assert [each["card"] for each in piles["t1"]] == first.split() == game.cards.split()[::8]
    assert [each["card"] for each in piles["t8"]] == last.split()


@pytest.mark.parametrize("free_cells", range(5))
@pytest.mark.parametrize("empty_columns", range(3))
def test_a_move_is_a_card_and_one_a_free_cell_doubled_for_each_other_empty_column(
    free_cells, empty_columns
):
    run = ["Qh", "Js", "Th", "9s", "8h", "7s", "6h", "5s", "4h", "3s", "2h", "As"]
    cells = " ".join(FULL.split()[free_cells:])
    for count in range(1, 13):
        parent = DECK[4 * RANK[run[-count]] + (0 if run[-count][1] == "h" else 1)]
        state = position(" ".join(run), parent, *[""] * empty_columns, cells=cells)
        moves, times = GAME.moves(state), f"x{count}" * (count > 1)
        assert ("t1-t2" + times in moves) == (count <= (free_cells + 1) * 2**empty_columns)
        if empty_columns:
            fits = count <= (free_cells + 1) * 2 ** (empty_columns - 1)
            assert ("t1-t3" + times in moves) == fits


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("t1-t3", "Only a black eight goes on the nine of diamonds"),
        ("t1-t2x3", "There is room to move 2 cards, not 3"),
        ("t1-t2x4", "only if they run down in alternating colours"),
        ("t1-c4x2", "A cell holds only one card"),
        ("t1-c1", "That cell holds the king of clubs"),
        ("c1-c4", "already in a cell"),
        ("c4-t1", "That cell is empty"),
        ("t1-f", "The two of spades must go home first"),
        ("t1-t1", "already there"),
        ("fs-t4", "is not a move"),
    ],
)
def test_a_refusal_says_why(move, reason):
    state = position("Jd 8c 7h 6s", "9h", "9d", cells="Kc Kd Kh", home="As")
    with pytest.raises(solitaire.IllegalMove, match=reason):
        GAME.play(state, move)


def test_a_game_with_only_a_move_to_a_cell_left_is_not_stuck():
    state = position("Ac 9h 8c", cells="Kc Kd Kh")
    assert {move.partition("-")[2] for move in GAME.moves(state)} == {"c4"}
    assert (GAME.status(state), GAME.hint(state).move) == ("playing", "t1-c4")


def test_moving_a_card_to_and_fro_does_not_save_a_game():
    state = position("Ac 9h 8c", "Ad 9d", cells=FULL)
    assert (GAME.moves(state), GAME.status(state), GAME.hint(state)) == (["t1-t2"], "stuck", None)


def test_the_hint_finds_a_hop_that_frees_a_card():
    state = position("Ac 9h 8c", "Ad Ts 9d", "Ah Jd Tc", cells=FULL)
    assert GAME.hint(state).move == "t1-t2"
    assert GAME.hint(GAME.play(state, "t1-t2")).move == "t1-t3"


def tight_positions():
    """From random play, with no room left."""
    for deal in range(1, 120):
        state, chance = GAME.start(GAME.shuffle(deal, {}), {}), random.Random(deal)
        for _ in range(25):
            if not (moves := GAME.moves(state)):
                break
            state = GAME.play(state, chance.choice(moves))
            if "" not in state.cells and not progress_moves(state):
                yield state


def disorder(state):
    """What a win must bring to nothing: cards not home, and cards that don't build on the next."""
    pairs = [pair for column in state.columns for pair in pairwise(column)]
    unbuilt = [RANK[a] != RANK[b] + 1 or (a[1] in "dh") == (b[1] in "dh") for a, b in pairs]
    return 52 - sum(state.homes), sum(unbuilt)


def test_stuck_is_what_a_brute_force_finds():
    statuses = Counter()
    distinct = {(state.columns, state.cells): state for state in tight_positions()}
    for state in distinct.values():
        every = reachable(GAME, state, lambda each: (each.columns, *sorted(each.cells)))
        can_improve = any(disorder(each) != disorder(state) for each in every)
        assert GAME.status(state) == ("playing" if can_improve else "stuck"), GAME.text(state)
        statuses[can_improve] += 1
    assert min(statuses[True], statuses[False]) > 10


def test_stuck_is_what_a_brute_force_finds_where_hinted_play_runs_out_of_room():
    statuses = Counter()
    for deal in range(1, 60):
        state = GAME.start(GAME.shuffle(deal, {}), {})
        while hint := GAME.hint(state):
            state = GAME.play(state, hint.move)
            if "" in state.cells or () in state.columns or progress_moves(state):
                continue
            every = reachable(GAME, state, lambda each: tuple(sorted(each.columns)))
            can_improve = any(disorder(each) != disorder(state) for each in every)
            assert GAME.status(state) == ("playing" if can_improve else "stuck"), GAME.text(state)
            statuses[can_improve] += 1
    assert min(statuses[True], statuses[False]) > 10


def test_a_dead_end_with_thousands_of_idle_positions_is_stuck_in_both_interpreters():
    link = (
        "?game=freecell&deal=770&moves=t7-t2,t3-t7,t3-t5,t6-t8,t4-t6,t4-t6,t7-t4x2,t7-t4,t4-t5x4,"
        "t4-t1,t7-c1,t7-t1,t4-c2,t4-t3,t3-t4x2,t3-c3,t3-t6"
    )
    script = "from solitaire.engine.links import read_link\nrun = lambda q: read_link(q, 1).status"
    assert agreed_answers(script, [link, link + ",t3-c4"]) == ["playing", "stuck"]


def test_listed_moves_are_those_accepted_with_room_and_long_runs():
    state = position("Kh Qs Jh Ts 9h 8s 7h", "", "", "Kd", "Td 9c", "Jd", "Ac", cells="Qc 8d")
    candidates = contract.writable_moves(GAME.view(state))
    contract.check_listed_moves_are_those_accepted(GAME, state, candidates)


def test_auto_complete_is_offered_once_every_column_falls_in_rank_whatever_its_suits():
    for seed in range(10):
        chance, columns = random.Random(seed), [[] for _ in range(8)]
        for card in DECK[:0:-1]:
            chance.choice(columns).append(card)
        state = position(*map(" ".join, columns), cells="Ac")
        assert GAME.near_end(state)
        for move in GAME.finish(state, 300):
            state = GAME.play(state, move)
        assert (GAME.status(state), GAME.near_end(state)) == ("won", False)


def test_auto_complete_is_not_offered_while_a_card_must_still_be_dug_out():
    state = position("Qs Ks", *[""] * 7, home="Kc Kd Kh Js")
    assert (GAME.near_end(state), GAME.finish(state, 300)) == (False, None)


@pytest.mark.parametrize(
    ("home", "move"), [("4h 4c 4s", "t1-f"), ("4h 4c 3s 4d", None), ("3h 4c 4s", None)]
)
def test_a_card_is_safe_once_both_that_could_build_on_it_are_home(home, move):
    state = position("5h", *["Kd"] * 7, home=home)
    assert GAME.safe_move(state, "") == move


def test_a_double_tap_sends_a_card_home_or_else_to_a_free_cell():
    state = position("Ah", "Jd 8c", "9h", cells="Kc")
    assert [GAME.home_move(state, piece(card)) for card in ("Ah", "8c")] == ["t1-f", "t2-c2"]


def test_one_tap_prefers_home_then_a_card_then_a_cell_then_an_empty_column():
    state = position("9d Ah", "Jd 8c", "9h", "Js 5d", "Jh 7s 6d", "", cells="Kc")
    taps = [GAME.best_move(state, piece(card)) for card in ("Ah", "8c", "5d", "7s", "Kc")]
    assert taps == ["t1-f", "t2-t3", "t4-c2", "t5-t6x2", "c1-t6"]


def test_a_card_that_is_home_stays_there():
    state = position("3c", home="Ah")
    assert [pile["free"] for pile in GAME.view(state)["piles"] if pile["name"] == "fh"] == [0]
    with pytest.raises(solitaire.IllegalMove, match="stays there"):
        GAME.interpret(state, [piece("Ah"), "t1"])


@pytest.mark.parametrize(
    ("move", "said"),
    [
        ("t1-c4", "Six of spades to cell 4. The cells are full."),
        ("t1-t2x2", "Seven of hearts and 1 more card onto the eight of clubs, column 2. Column 1"),
        ("c1-f", "Ace of clubs to its foundation."),
    ],
)
def test_moves_are_spoken_in_whole_words(move, said):
    state = position("7h 6s", "8c", cells="Ac Kd Kh")
    assert GAME.narrate(state, move, GAME.play(state, move)).startswith(said)


def test_freecell_has_no_rules_to_choose():
    with pytest.raises(ValueError, match='no rule "draw" in this game: it has none'):
        solitaire.new("freecell", draw=3)
