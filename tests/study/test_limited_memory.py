import json
import subprocess
import sys

import pytest
from commands import NODES, PATIENCE

import solitaire

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces ulimit -v")


def limited(kilobytes, *arguments):
    command = ["sh", "-c", f'ulimit -v {kilobytes}; exec "$@"', "sh", sys.executable, *arguments]
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=PATIENCE)


def test_the_solver_gives_the_same_line_with_under_4_gb_of_addresses():
    done = limited(4_000_000, "-m", "solitaire", "solve", "--deal", 24, "--json")
    assert json.loads(done.stdout)["moves"] == solitaire.new(deal=24).solve().moves


def test_a_search_may_take_more_memory_than_the_last_or_be_told_that_it_cannot():
    program = """if True:
        import solitaire
        game = solitaire.new(deal=24)
        print(game.review().losing_move, game.solve().verdict)
        try:
            game.solve(megabytes=2048)
        except MemoryError:
            print(game.solve().verdict)
    """
    assert limited(1_500_000, "-c", program).stdout.split() == ["None", "winnable", "winnable"]


@pytest.mark.parametrize("command", [["solve", "--deal"], ["survey", "--deals"]])
def test_a_real_lack_of_memory_is_a_plain_sentence(command):
    done = limited(1_500_000, "-m", "solitaire", *command, 24, "--nodes", NODES, "--memory", 2048)
    assert done.returncode == 1
    assert done.stderr.endswith("There isn't enough memory for a search of 2,048 MB.\n")
    assert "Traceback" not in done.stderr
