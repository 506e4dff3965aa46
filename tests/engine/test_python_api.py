import copy
import json
import pickle
import re
import subprocess
import sys

import pytest
from positions import DEAL_24, winning_lines

import solitaire

NESTED = []
for _ in range(5000):
    NESTED = [NESTED]


@pytest.fixture
def game():
    game = solitaire.new("klondike", deal=24, draw=3)
    game.play("t3-f")
    game.play("draw")
    return game


def test_with_no_deal_or_cards_a_game_is_a_random_numbered_deal():
    saves = [json.loads(solitaire.new("klondike").save()) for _ in range(3)]
    assert len({save["deal"] for save in saves}) > 1
    assert solitaire.new("klondike", deal=saves[0]["deal"]).cards == saves[0]["cards"]


@pytest.mark.parametrize(
    "cards",
    [
        DEAL_24.upper(),
        DEAL_24.lower(),
        DEAL_24.replace("T", "10"),
        DEAL_24.replace("T", "10").replace(" ", ""),
        DEAL_24.replace(" ", ", "),
        DEAL_24.replace(" ", "\u00a0"),
        "\ufeff" + DEAL_24.replace(" ", "\r\n") + "\n",
        DEAL_24.translate(str.maketrans("cdhs", "♣♦♥♠")),
        DEAL_24.translate(str.maketrans({"c": "♧", "d": "♢", "h": "♥\ufe0f", "s": "♤"})),
    ],
    ids=range(9),
)
def test_cards_are_read_however_they_are_written(cards):
    assert solitaire.new("klondike", cards=cards).cards == DEAL_24


def test_rules_may_be_given_as_text():
    game = solitaire.new("klondike", deal="24", draw="3", recycles="Unlimited", scoring=" VEGAS")
    assert game.view()["rules"] == {"draw": 3, "recycles": None, "scoring": "vegas"}


def test_a_number_may_be_of_any_integer_type():
    class Three:
        def __index__(self):
            return 3

    game = solitaire.new("klondike", deal=Three(), draw=Three(), recycles=Three())
    assert game.save() == solitaire.new("klondike", deal=3, draw=3, recycles=3).save()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "poker"}, 'no game "poker": choose klondike'),
        ({"game": ["klondike"]}, "no game"),
        ({"deal": 0}, 'from 1 to 2147483647, not "0"'),
        ({"deal": 2**31}, "from 1 to 2147483647"),
        ({"deal": 10**5000}, "from 1 to 2147483647"),
        ({"deal": 1.5}, 'not "1.5"'),
        ({"deal": True}, 'not "True"'),
        ({"deal": "²"}, "A deal is a whole number"),
        ({"deal": 1, "cards": DEAL_24}, "not both"),
        ({"cards": DEAL_24.split()}, "must be text, such as"),
        ({"cards": ""}, "there are 0"),
        ({"cards": DEAL_24[3:]}, "there are 51; 5c is missing"),
        ({"cards": DEAL_24.replace("7h", "5c")}, "5c is doubled; 7h is missing"),
        ({"cards": DEAL_24.replace("7h", "1h")}, '"1h" is not a card'),
        ({"cards": DEAL_24 * 100}, "too long"),
        ({"draw": 2}, 'draw must be 1 or 3, not "2"'),
        ({"draw": True}, "draw must be 1 or 3"),
        ({"draw": 10**5000}, "draw must be 1 or 3"),
        ({"draw": NESTED}, "draw must be 1 or 3, not a value of type list"),
        ({"recycles": -1}, "recycles must be a count from 0 to 9999 or unlimited"),
        ({"recycles": NESTED}, "recycles must be a count"),
        ({"scoring": None}, "scoring must be none, standard or vegas"),
        ({"suits": 2}, 'no rule "suits" in this game: use draw, recycles or scoring'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_game_deal_rule_or_deck_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        solitaire.new(**{"game": "klondike", **arguments})


@pytest.mark.parametrize("move", [None, 3, b"draw", ["draw"]])
def test_a_move_that_is_not_text_is_illegal(game, move):
    with pytest.raises(solitaire.IllegalMove, match="A move is text"):
        game.play(move)


def test_undo_and_redo_say_whether_there_was_a_move(game):
    assert [game.redo(), game.undo(), game.undo(), game.undo()] == [False, True, True, False]
    assert game.history == []


def test_a_new_move_forgets_the_undone_ones(game):
    game.undo()
    game.play("t6-t5")
    assert (game.redo(), game.history) == (False, ["t3-f", "t6-t5"])


def test_changing_what_a_game_returns_does_not_change_the_game(game):
    before = game.save(), json.dumps(game.view()), game.moves()[:], game.hint().move
    game.history.clear()
    game.moves().clear()
    view = game.view()
    view["rules"]["draw"] = 1
    view["piles"][0]["pieces"].clear()
    assert (game.save(), json.dumps(game.view()), game.moves(), game.hint().move) == before


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_of_a_game_goes_its_own_way(game, duplicate):
    twin = duplicate(game)
    twin.play("draw")
    assert (game.history, twin.history) == (["t3-f", "draw"], ["t3-f", "draw", "draw"])


def test_a_view_is_plain_json(game):
    assert json.loads(json.dumps(game.view())) == game.view()


def test_a_won_game_has_no_hint_and_can_be_undone():
    cards, rules, moves = winning_lines()[0]
    game = solitaire.new("klondike", cards=cards, **rules)
    for move in moves:
        game.play(move)
    assert (game.hint(), game.hint(peek=False)) == (None, None)
    game.undo()
    assert (game.status, game.hint().move) == ("playing", moves[-1])


def test_peek_is_true_or_false(game):
    with pytest.raises(ValueError, match='peek must be True or False, not "no"'):
        game.hint(peek="no")


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["plain", "marked"])
@pytest.mark.parametrize("encoding", [None, "utf-8", "utf-16-le", "utf-16-be"])
def test_a_save_loads_however_its_file_was_written(game, mark, encoding):
    text = mark + json.dumps(json.loads(game.save()), indent=2).replace("\n", "\r\n") + "\r\n\x1a"
    assert solitaire.load(text.encode(encoding) if encoding else text).save() == game.save()


@pytest.mark.parametrize("encoding", ["utf-32-le", "utf-32-be"])
def test_a_save_loads_from_marked_utf_32(game, encoding):
    assert solitaire.load(("\ufeff" + game.save()).encode(encoding)).save() == game.save()


@pytest.mark.parametrize(
    ("save", "cause"),
    [
        (None, "must be text or bytes, not a value of type NoneType"),
        ({"format": 1}, "must be text or bytes"),
        (b'{"\xff', "byte 3 isn't UTF-8"),
        (b"\xff\xfe{", "byte 3 isn't UTF-16"),
        (" " * 2_000_001, "too long: the limit is 2,000,000 characters"),
        (b"\xff" * 8_000_001, "too long"),
    ],
    ids=range(6),
)
def test_a_save_that_is_not_readable_text_is_refused_with_its_cause(save, cause):
    with pytest.raises(ValueError, match=cause):
        solitaire.load(save)


def test_importing_the_package_loads_only_the_standard_library():
    script = "import sys; old = {*sys.modules}; import solitaire; print(*{*sys.modules} - old)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"solitaire"}


def test_a_game_too_long_to_load_is_not_saved(monkeypatch):
    game = solitaire.new("klondike", deal=24)
    monkeypatch.setattr("solitaire.engine.record.LONGEST_SAVE", len(game.save()) + len("draw"))
    game.play("draw")
    assert solitaire.load(game.save()).history == ["draw"]
    game.play("draw")
    with pytest.raises(ValueError, match="The save is too long"):
        game.save()


def test_a_bug_in_the_engine_is_not_called_damage(monkeypatch):
    game = solitaire.new("klondike", deal=24)
    game.play("draw")
    monkeypatch.setattr(game._history.game, "play", lambda *_: int("a bug"))
    with pytest.raises(ValueError, match=r"^invalid literal"):
        solitaire.load(game.save())
