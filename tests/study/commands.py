"""Runs the commands, and watches the files that they write."""

import csv
import time

from typer.testing import CliRunner

import solitaire
from solitaire.cli import app

# Few enough that no deal is slow, and a verdict is the same on every machine.
NODES = 2000
PATIENCE = 60


def run(*arguments, stdin=None, **environment):
    plain = dict.fromkeys(["FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"]) | {"TERM": "xterm"}
    return CliRunner().invoke(
        app, list(map(str, arguments)), stdin, plain | environment, catch_exceptions=False
    )


def verdict(deal, **rules):
    return solitaire.new(deal=deal, **rules).solve(seconds=None, nodes=NODES).verdict


def rows_in(path):
    return list(csv.DictReader(path.read_text().splitlines())) if path.exists() else []


def deals_in(path):
    return sorted(int(row["deal"]) for row in rows_in(path))


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.01)
