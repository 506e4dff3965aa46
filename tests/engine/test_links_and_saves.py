import contextlib
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from positions import DEAL_24, RULE_SETS, label

import solitaire
from solitaire.engine import record
from solitaire.engine.errors import Refusal
from solitaire.engine.games import HOUSE_RULES, RULE_NAMES, find_game
from solitaire.engine.games import NAMES as GAMES
from solitaire.engine.games.klondike import GAME
from solitaire.engine.history import begin
from solitaire.engine.links import read_fields, read_game_and_rules, read_link, write_link
from solitaire.english import quoted

fuzzed = settings(max_examples=150, derandomize=True, database=None, deadline=None)

SAVE = {
    "format": 1,
    "game": "klondike",
    "rules": {"draw": 3, "recycles": None, "scoring": "standard"},
    "deal": 24,
    "cards": DEAL_24,
    "moves": "t3-f draw",
    "undone": "t6-t5 draw",
}


def opened(query):
    return record.to_data(read_link(query, 7))


@pytest.mark.parametrize("rules", RULE_SETS, ids=label)
@pytest.mark.parametrize("start", [(24, None), (None, DEAL_24)], ids=["deal", "cards"])
def test_a_written_link_opens_the_same_game(rules, start):
    history = begin(GAME, rules, *start)
    fresh = record.to_data(history)
    history.play_all(["t3-f", "draw"])
    assert opened(write_link(history, True)) == record.to_data(history)
    assert opened(write_link(history, False)) == fresh


def test_a_link_spells_out_every_rule():
    link = write_link(begin(GAME, {"draw": 3}, 24, None), True)
    assert link == "?game=klondike&deal=24&draw=3&recycles=unlimited&scoring=standard"


@pytest.mark.parametrize(
    "query",
    [
        "?game=klondike&deal=24&draw=3&recycles=unlimited&moves=t3-f,draw",
        "deal=24&draw=3&moves=t3-f%2Cdraw,",
        "?Game=Klondike&amp;Deal=24&amp;draw=3&amp;moves=t3-f,%20draw",
        "?deal=24&draw=3&moves=t3-f,draw&utm_source=%ff&fbclid=x&&deal=24",
    ],
)
def test_a_link_survives_what_mail_and_chat_do_to_it(query):
    assert opened(query) == {**SAVE, "undone": ""}


@pytest.mark.parametrize("separator", ["", "+", "%20", ","])
def test_a_links_cards_need_no_separators(separator):
    cards = DEAL_24.replace(" ", separator).replace("h", "%E2%99%A5")
    assert opened("?cards=" + cards)["cards"] == DEAL_24


@pytest.mark.parametrize("query", ["", "?", "?game=klondike", "?utm_source=mail", "?si=abc&t"])
def test_a_link_may_ask_for_no_particular_game(query):
    assert read_link(query, 7) is None


APPS_FIELDS = """
    si s t mode name lang from source share feature data date page real code hl raw modes suite
    ref referrer utm_source mc_eid fbclid gclid msclkid igshid ttclid twclid _x _deal game_id %ff
"""
SLIPS = "deall:deal dael:deal edal:deal del:deal move:moves gmae:game card:cards suit:suits"


@pytest.mark.parametrize("name", APPS_FIELDS.split())
def test_an_apps_own_field_is_ignored_even_if_doubled_or_undecodable(name):
    foreign = f"{name}=abc&{name}=%ff&{name}"
    assert opened("?deal=24&" + foreign) == opened("?deal=24")
    assert (read_link(foreign, 7), read_game_and_rules(foreign)) == (None, (None, None))
    assert read_game_and_rules("?game=spider&suits=2&" + foreign) == ("spider", {"suits": "2"})


@pytest.mark.parametrize("pair", SLIPS.split())
def test_a_near_miss_of_a_field_is_refused_naming_the_field(pair):
    slip, meant = pair.split(":")
    for read in (read_game_and_rules, opened):
        with pytest.raises(Refusal, match=f'no field "{slip}": "{meant}" may be meant'):
            read(f"?si=abc&{slip}=24")


def test_links_know_the_rules_of_every_game():
    rules = {option.name for name in GAMES for option in find_game(name).variants.options}
    assert set(RULE_NAMES + HOUSE_RULES) == rules


def test_a_rules_key_keeps_a_rule_from_a_newer_release():
    assert read_fields("draw=3&jokers=2&drew=1") == {"draw": "3", "jokers": "2", "drew": "1"}


def test_a_link_with_only_rules_gets_any_deal():
    assert opened("?draw=3")["deal"] == 7


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("?game=poker", 'no game "poker"'),
        ("?deal=", "A deal is a whole number"),
        ("?deal=-1", 'not "-1"'),
        ("?deal=1&deal=2", 'gives "deal" twice'),
        ("?deal=1&cards=" + DEAL_24, "not both"),
        ("?deal=1&draw=2", "draw must be 1 or 3"),
        ("?deal=1&drew=3", 'no field "drew": "draw" may be meant'),
        ("?game=freecell&draw=3", 'no rule "draw" in this game'),
        ("?cards=AhAh", "Ah is doubled"),
        ("?moves=draw", "no deal or cards"),
        ("?deal=24&moves=draw,t1-f", 'Move 2, "t1-f", can\'t be played. The ace of clubs must'),
        ("?deal=%ff", 'damaged at "%ff"'),
        ("?deal=1&moves=" + "draw," * 20_000, "too long: the limit is 60,000"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_link_is_refused_with_its_cause(query, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        read_link(query, 7)


def test_a_save_of_format_1_always_loads():
    game = solitaire.load(json.dumps(SAVE))
    assert json.loads(game.save()) == SAVE
    while game.redo():
        pass
    assert game.history == ["t3-f", "draw", "t6-t5", "draw"]


def test_a_saves_cards_overrule_its_deal_number():
    assert json.loads(solitaire.load(json.dumps({**SAVE, "deal": 25})).save())["deal"] is None
    puzzle = json.loads(solitaire.new("peg").save())
    assert json.loads(solitaire.load(json.dumps(puzzle | {"deal": 25})).save()) == puzzle


@pytest.mark.parametrize(
    ("save", "cause"),
    [
        ("", "isn't whole JSON"),
        (json.dumps(SAVE)[:-9], "isn't whole JSON"),
        ("[" * 100_000, "isn't whole JSON"),
        ("[]", "isn't a JSON object"),
        ("{}", '"format" is missing'),
        ({"format": 2}, 'from a newer release (format "2")'),
        ({"format": 0}, 'no format "0"'),
        ({"format": True}, '"format" is missing or of the wrong kind'),
        ({"game": "poker"}, 'no game "poker"'),
        ({"rules": {"draw": 2}}, 'no rule "draw=2"'),
        ({"deal": 0}, "A deal is a whole number"),
        ({"cards": DEAL_24[3:]}, "5c is missing"),
        ({"moves": ["draw"]}, '"moves" is missing or of the wrong kind'),
        ({"moves": "draw recycle"}, 'Move 2, "recycle", can\'t be played'),
        ({"undone": "t1-t1"}, 'Move 3, "t1-t1", can\'t be played'),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_save_is_refused_with_its_cause(save, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        solitaire.load(save if isinstance(save, str) else json.dumps(SAVE | save))


def test_a_message_quotes_outside_text_short_and_printable():
    assert quoted("a\x1b[2J\n\u202e\ud800é") == '"a?[2J???é"'
    assert quoted("x" * 1000) == '"' + "x" * 24 + '…"'


@contextlib.contextmanager
def only_our_refusals():
    """Any other error, such as UnicodeError, is Python's own complaint and names no cause."""
    try:
        yield
    except Refusal as refusal:
        if len(str(refusal).encode()) > 400:
            raise


WORDS = st.sampled_from(["klondike", "1", "3", "24", "unlimited", "vegas", "draw", "t3-f", DEAL_24])
TEXT = WORDS | st.text(st.characters() | st.sampled_from("%&=+,;019aAfT\ud800"), max_size=12)
NAMES = st.sampled_from(["game", "deal", "cards", "moves", "draw", "recycles", "scoring"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(NAMES | TEXT, inner, max_size=3),
    max_leaves=4,
)


@fuzzed
@given(st.lists(st.tuples(NAMES | TEXT, TEXT), max_size=4))
def test_any_link_opens_or_is_refused(fields):
    with only_our_refusals():
        if history := read_link("&".join(f"{name}={value}" for name, value in fields), 7):
            assert opened(write_link(history, True)) == record.to_data(history)


@fuzzed
@given(st.dictionaries(st.sampled_from(sorted(SAVE)), VALUES, min_size=1, max_size=2))
def test_a_save_with_any_fields_loads_or_is_refused(fields):
    with only_our_refusals():
        assert solitaire.load(json.dumps(SAVE | fields)).cards == DEAL_24


@fuzzed
@given(st.integers(0, 330), st.integers(0, 5), st.binary(max_size=4))
def test_a_save_with_any_bytes_damaged_loads_or_is_refused(place, lost, junk):
    whole = json.dumps(SAVE).encode()
    with only_our_refusals():
        assert solitaire.load(whole[:place] + junk + whole[place + lost :]).cards == DEAL_24
