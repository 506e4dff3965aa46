"""The kernel as a program: its limits, and its native build under the sanitizers."""

import os
import random
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import freecell_positions
import made_up_patiences
import mahjongs
import matches
import pegs
import pyramids
import pytest
import spiders
from coached import TASKS
from positions import RULE_SETS, made_up, played

import solitaire
from scripts import kernel as build
from solitaire import kernel
from solitaire.engine.coach.solver import ADVISE, SOLVE, Solver
from solitaire.engine.games.klondike import GAME
from solitaire.engine.games.klondike.coach import COACHING

ROOT = Path(__file__).parents[2]
MALFORMED = 3
# No budget that a test could afford decides this one.
HARD = {"deal": 844, "recycles": 3}


def requests():
    yield from freecell_positions.requests()
    yield from made_up_patiences.requests()
    yield from mahjongs.requests()
    yield from matches.requests()
    yield from pegs.requests()
    yield from pyramids.requests()
    yield from spiders.requests()
    for rules in RULE_SETS:
        for seed in range(3):
            for state in [*list(played(seed, rules, 90))[::30], made_up(seed, rules)]:
                yield 20_000, 16, [COACHING.number, SOLVE, *COACHING.position(state)]
        masked, unseen = COACHING.masked(list(played(1, rules, 45))[-1])
        for task in TASKS if rules in RULE_SETS[1:3] else ():
            more = unseen if task[0] >= ADVISE else []
            yield 20_000, 16, [COACHING.number, *task, *COACHING.position(masked), *more]
    hard = solitaire.new(**HARD)._history.state
    yield 10**9, kernel.LEAST_MEGABYTES, [COACHING.number, 0, *COACHING.position(hard)]


def damaged(jobs):
    chance = random.Random(1)
    for nodes, megabytes, request in jobs:
        changed = list(request)
        changed[chance.randrange(len(changed))] = chance.choice((0, 1, 13, 51, 52, 255))
        yield min(nodes, 3000), megabytes, changed
        yield min(nodes, 3000), megabytes, request[: chance.randrange(len(request))]


def test_a_native_build_passes_the_sanitizers_and_answers_as_the_webassembly_does(tmp_path):
    compiler = shutil.which("cc")
    # Zig's compiler has no address sanitizer.
    if compiler is None and not os.environ.get("CI"):
        pytest.skip("needs the system's C compiler")
    program, host = tmp_path / "kernel", Path(__file__).with_name("native_host.c")
    options = ["-Og", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
    sources = [f"-I{ROOT / 'kernel'}", host, *build.sources(ROOT)]
    subprocess.run([compiler, *build.STRICT, *options, *sources, "-o", program, "-lm"], check=True)
    jobs = list(requests())
    jobs += damaged(jobs[:])
    lines = "".join(" ".join(map(str, [*job[:2], *job[2]])) + "\n" for job in jobs)
    # The leak checker needs ptrace, which containers may forbid. The kernel has one block.
    environment = os.environ | {"ASAN_OPTIONS": "detect_leaks=0"}
    done = subprocess.run([program], input=lines, capture_output=True, text=True, env=environment)
    assert (done.returncode, done.stderr) == (0, "")
    verdicts = set()
    for (nodes, megabytes, request), line in zip(jobs, done.stdout.splitlines(), strict=True):
        verdict, spent, answer = kernel.search(request, nodes, megabytes=megabytes)
        native = [int(word) for word in line.split()]
        verdicts.add(verdict)
        # The two builds reach the memory cap a little apart.
        assert native == [verdict, spent, *answer] or (native[0], verdict, nodes) == (0, 0, 10**9)
    assert verdicts == {0, 1, 2, MALFORMED}


def test_one_budget_gives_one_answer_whatever_came_before_and_whatever_the_memory():
    def answer(deal, **limits):
        found = solitaire.new(deal=deal, draw=3).solve(None, nodes=30_000, **limits)
        return found.verdict, found.moves, found.nodes

    first = [answer(deal) for deal in range(1, 31)]
    with ThreadPoolExecutor(3) as threads:
        again = list(threads.map(lambda deal: answer(deal, megabytes=16), range(30, 0, -1)))
    assert again[::-1] == first


def test_a_thread_may_make_a_programs_first_search_while_another_is_starting_its_own():
    program = """
import solitaire, threading, wasmtime
starting, overtaken, make = threading.Event(), threading.Event(), wasmtime.Engine.__init__
def make_slowly(*arguments):
    if not starting.is_set():
        starting.set()
        overtaken.wait()
    make(*arguments)
wasmtime.Engine.__init__ = make_slowly
solve = lambda: print(solitaire.new(deal=24).solve().verdict)
threading.Thread(target=solve).start()
starting.wait()
solve()
overtaken.set()
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("winnable\nwinnable\n", "")


@pytest.mark.parametrize("limit", [{"nodes": 5000}, {"seconds": 0.02}, {"megabytes": 16}], ids=str)
def test_each_limit_ends_the_search_as_unknown_and_harms_no_later_one(limit):
    found = solitaire.new(**HARD).solve(**{"seconds": None} | limit)
    assert (found.verdict, found.moves) == ("unknown", [])
    assert 0 < found.nodes <= limit.get("nodes", 10**7)
    assert solitaire.new(deal=24).solve().verdict == "winnable"


def test_memory_never_grows_past_its_cap():
    def size_after_search():
        solitaire.new(**HARD).solve(None, megabytes=17)
        instance = kernel._each_thread.instance
        return instance._exports["memory"].data_len(instance._store)

    with ThreadPoolExecutor(1) as fresh:
        assert fresh.submit(size_after_search).result() == 17 * 2**20


def test_ctrl_c_stops_a_search_and_the_next_one_works():
    program = f"""
import os, signal, threading, solitaire
signal.signal(signal.SIGINT, signal.default_int_handler)
easy, hard = solitaire.new(deal=24), solitaire.new(**{HARD})
easy.solve()
threading.Timer(0.1, os.kill, (os.getpid(), {signal.SIGINT})).start()
try:
    print(hard.solve(None, megabytes=2048).verdict)
except KeyboardInterrupt:
    print("stopped", easy.solve().verdict)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.stdout, done.stderr, done.returncode) == ("stopped winnable\n", "", 0)


@pytest.mark.parametrize(
    ("limits", "cause"),
    [
        ({"seconds": 0}, "seconds must be a number above 0"),
        ({"seconds": float("nan")}, "seconds must be"),
        ({"seconds": "1"}, "seconds must be"),
        ({"nodes": 0}, "nodes must be a whole number from 1"),
        ({"nodes": True}, "nodes must be"),
        ({"megabytes": 15}, "from 16 to 2,048"),
        ({"megabytes": None}, "from 16 to 2,048"),
    ],
)
def test_a_bad_limit_is_named(limits, cause):
    with pytest.raises(ValueError, match=cause):
        solitaire.new(deal=1).solve(**limits)


@pytest.mark.parametrize("spoil", [lambda steps: steps[:-1], lambda steps: steps[::-1]])
def test_a_line_that_the_rules_do_not_bear_out_is_never_reported(spoil):
    def faulty(request, nodes):
        verdict, spent, steps = kernel.search(request, nodes)
        return verdict, spent, spoil(steps)

    with pytest.raises(RuntimeError, match="The kernel's line"):
        Solver(GAME, faulty).solve(solitaire.new(deal=24)._history.state, 100_000)
