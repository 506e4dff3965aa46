import doctest
from pathlib import Path

import solitaire

PAGE = Path(__file__).parents[2] / "docs/python.md"


def test_the_examples_in_the_python_page_run():
    result = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_the_example_in_the_packages_docstring_runs():
    assert doctest.testmod(solitaire) == (0, 3)


def test_the_python_page_lists_every_public_name():
    text = PAGE.read_text(encoding="utf-8")
    members = [f"Game.{name}" for name in vars(solitaire.Game) if not name.startswith("_")]
    assert [name for name in solitaire.__all__ + members if f"`{name}" not in text] == []
