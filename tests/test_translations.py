"""Every language is whole and up to date, and the check that says so can fail."""

import shutil

import pytest

from scripts import words

LANGUAGES = ["ar", "de", "es", "fr", "ja", "pt", "ru", "zh"]


def test_these_are_the_languages():
    assert words.languages() == LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_is_whole_and_follows_the_english_as_it_stands(language):
    assert words.faults_in(language) == []
    assert words.stale_in(language) == []
    assert (words.WORDS / language / "glossary.md").stat().st_size > 1000


@pytest.fixture
def edit(tmp_path, monkeypatch):
    """Of a small catalogue, whose Russian is sound until it is edited."""
    files = {
        "en/common.ftl": "rank = { $rank }\n"
        "won = You won in { $moves ->\n [one] { $moves } move\n *[other] { $moves } moves\n }.\n"
        "look = { $piece ->\n [tile] This tile\n *[card] This { RANK($rank) }\n }\n",
        "ru/common.ftl": "rank = { $rank }\n  .acc = { $rank }\n"
        "won = { $moves } { $moves ->\n [one] A\n [few] B\n *[many] C\n }.\n"
        'look = { $piece ->\n [tile] D\n *[card] { RANK($rank, form: "acc") }\n }\n',
        "en/guides/golf.md": "## The rules {#rules}\n\n- One\n",
        "ru/guides/golf.md": "## E {#rules}\n\n- F\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    monkeypatch.setattr(words, "WORDS", tmp_path)
    words.accept("ru")
    assert words.faults_in("ru") + words.stale_in("ru") == []

    def replace(name, old, new):
        (tmp_path / name).write_text(files[name].replace(old, new), encoding="utf-8")

    return replace


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("won =", "wan =", "won is missing"),
        ("won =", "wan =", "wan is not in the English"),
        ("{ $moves } {", "{ $count } {", "won uses $count, which it isn't given"),
        ("{ $moves } {", "{", "won leaves out $moves"),
        ('{ RANK($rank, form: "acc") }', "G", "look leaves out $rank"),
        (" [few] B\n", "", "won lacks the plural forms of $moves for few"),
        (" [tile] D\n", "", "look lacks the variants of $piece for tile"),
        ('"acc"', '"gen"', "look asks for rank.gen, which is missing"),
    ],
)
def test_each_kind_of_fault_is_found(edit, old, new, fault):
    edit("ru/common.ftl", old, new)
    assert fault in words.faults_in("ru")


def test_a_changed_english_message_or_guide_is_stale_but_a_new_comment_is_not(edit):
    edit("en/common.ftl", "won = You", "# A comment.\nwon =\n    You")
    assert words.stale_in("ru") == []
    edit("en/common.ftl", "You won", "You lost")
    edit("en/guides/golf.md", "One", "Two")
    assert words.stale_in("ru") == ["guides/golf.md", "won"]


def test_a_guide_must_keep_its_shape_and_be_there(edit):
    edit("ru/guides/golf.md", "{#rules}", "")
    assert words.faults_in("ru")[0].startswith("guides/golf.md differs")
    shutil.rmtree(words.WORDS / "ru/guides")
    assert words.faults_in("ru") == ["guides/golf.md is missing"]
