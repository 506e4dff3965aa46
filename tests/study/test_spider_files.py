import json

import pytest
from commands import NODES, run
from deal_files import cut, ours

import solitaire

CARDS = solitaire.new("spider", deal=3, suits=2).cards.split()
SPIDER = ("--game", "spider", "--nodes", NODES, "--json")
HEIGHTS = [6] * 4 + [5] * 6


def test_suits_choose_the_deck_of_a_numbered_deal_a_file_and_a_survey():
    numbered = json.loads(run("solve", *SPIDER, "--suits", 2, "--deal", 3).stdout)
    written = json.loads(
        run("solve", *SPIDER, "--suits", 2, stdin=ours(CARDS, [*HEIGHTS, 50])).stdout
    )
    assert numbered | {"seconds": 0} == written | {"seconds": 0}
    counts = run("survey", *SPIDER, "--suits", 2, "--deals", "3-3", "--jobs", 1).stdout
    assert json.loads(counts)[numbered["verdict"]] == 1


@pytest.mark.parametrize(
    ("suits", "text", "cause"),
    [
        (1, ours(CARDS), "2h is not in the deck under these rules"),
        (2, ours(CARDS).replace("Ah", "2s", 1), "Line 1: 2s is there too often; Ah is missing"),
        (2, json.dumps({"tableau piles": cut(CARDS, HEIGHTS)}), "can't be read from Solvitaire"),
        (3, ours(CARDS), "suits must be 1, 2 or 4"),
    ],
    ids=["other suits", "a slip", "an unknown order", "no such rule"],
)
def test_a_refusal_names_its_cause(suits, text, cause):
    done = run("solve", *SPIDER, "--suits", suits, stdin=text)
    assert (done.exit_code, cause in " ".join(done.stderr.split())) == (2, True)
