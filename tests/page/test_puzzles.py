"""The puzzles' screen: tries, the rating, and mistakes that come back."""

import re

import pytest
from playwright.sync_api import expect

import solitaire
from scripts.player import face_up_cards
from scripts.puzzles import FOLDER
from scripts.serving import serving
from solitaire.engine.games import find_game
from solitaire.engine.page import learning
from solitaire.engine.patience.diagram import begin_at
from solitaire.engine.patience.notation import STOCK_MOVES
from solitaire.engine.puzzles import shelf, training
from solitaire.engine.puzzles.steps import until_solved
from solitaire.server import create_app

from .pseudo import pseudo
from .stores import back_up, backup_of, begun, restore, stored
from .test_translation import NOTE_ENGLISH, OVERFLOWS, SMALL_PHONE
from .watching import expect_table, faults_of_access


class OnTheBoard:
    """The puzzle that the page must have picked after some tries."""

    def __init__(self, player, game, tries=(), in_words=str):
        rows = shelf.rows_of((FOLDER / f"{game}.tsv").read_text())
        self.puzzle = shelf.read_row(game, training.fresh_row(rows, list(tries)))
        self.player, self.game = player, find_game(game)
        self.start = begin_at(self.game, self.puzzle["rules"], self.puzzle["start"]).state
        self.answer = until_solved(self.game, self.start, self.puzzle["line"])
        expect(words(player)).to_contain_text(in_words("The obvious move loses"))
        self.expect_start()

    def expect_start(self):
        shown, columns = self.player.face_up_cards(), self.start.layout.column_names
        expected = [list(self.start.face_up(pile)) for pile in columns]
        assert [shown.get(pile, []) for pile in columns] == expected

    def play(self, moves):
        state = self.start
        for move in moves:
            if move in STOCK_MOVES:
                self.player.click("s")
            else:
                made = state.layout.read(state, move)
                self.player.drag(f"{made.card} in {made.source}", made.target)
            self.player.pause()
            self.player.wait_for_answer()
            state = self.game.play(state, move)

    def tried(self, won):
        return {"id": self.puzzle["id"], "rating": self.puzzle["rating"], "won": won}


def words(player):
    return player.page.locator(".practice-words")


def shelves_fetched(player):
    scripts = """Promise.all(performance.getEntriesByType("resource")
      .filter(({ name }) => name.endsWith(".js"))
      .map(async ({ name }) => (await fetch(name)).text()))"""
    code = "".join(player.page.evaluate(scripts))
    firsts = {path.stem: shelf.rows_of(path.read_text())[0] for path in FOLDER.glob("*.tsv")}
    return [game for game, row in firsts.items() if row[4] in code]


def heading(player):
    return player.page.locator(".practice h2")


def test_a_wrong_try_shows_its_cost_and_is_rated_once_and_the_players_game_is_untouched(visit):
    player, game = begun(visit)
    player.open_screen("Puzzles")
    first = OnTheBoard(player, "klondike")
    expect(player.page.get_by_role("img", name="The waste and the stock")).to_be_visible()
    first.play(first.puzzle["trap"])
    expect(words(player)).to_contain_text(re.compile(r"That loses\. .* of "))
    lower = training.rating_of([first.tried(False)])
    expect(heading(player)).to_contain_text(f"Your rating: {lower} (")
    player.button("Try again").click()
    first.expect_start()
    first.play(first.answer)
    expect(words(player)).to_contain_text("Solved! The trap was")
    player.button("Next").click()
    OnTheBoard(player, "klondike", [first.tried(False)])
    expect(heading(player)).to_contain_text(f"Your rating: {lower}")
    player.button("Close").click()
    expect_table(player, game)
    player.reload()
    [note] = back_up(player)["learning"]
    assert (note["id"], note["won"]) == (first.puzzle["id"], False)


@pytest.mark.parametrize("game", ["freecell", "spider"])
def test_a_solved_puzzle_raises_the_rating_and_can_show_its_trap(visit, game):
    player = visit(f"?game={game}&deal=1")
    assert shelves_fetched(player) == []
    player.open_screen("Puzzles")
    first = OnTheBoard(player, game)
    assert shelves_fetched(player) == [game]
    first.play(first.answer)
    higher = training.rating_of([first.tried(True)])
    expect(heading(player)).to_contain_text(f"Your rating: {higher} (+")
    player.button("The trap").click()
    expect(words(player)).to_contain_text("That loses.")
    player.page.keyboard.press("n")
    OnTheBoard(player, game, [first.tried(True)])


def test_a_tap_on_the_open_stock_draws_to_that_card(visit):
    player = visit("?game=klondike&deal=1")
    player.open_screen("Puzzles")
    start = OnTheBoard(player, "klondike").start
    card = next(each for each in start.layout.stock.coming(start)[::-1] if each != start.top("w"))
    player.page.locator(".known-stock svg").nth(start.talon().index(card)).click()
    assert player.face_up_cards()["w"][-1] == card


def test_two_tabs_each_keep_their_try(visit):
    one = visit("?game=freecell&deal=1")
    other = visit("?game=freecell&deal=2", beside=one)
    for player in (one, other):
        player.open_screen("Puzzles")
        board = OnTheBoard(player, "freecell")
    for player in (one, other):
        player.button("Answer").click()
        expect(heading(player)).to_contain_text("(\N{MINUS SIGN}")
    notes = [note for key, note in stored(one, "cache").items() if key.startswith("learning")]
    assert [note["id"] for note in notes] == [board.puzzle["id"]] * 2


def test_a_mistake_comes_back_in_a_game_that_has_no_puzzles_of_its_own(visit):
    player, game = visit("?game=yukon&deal=3"), solitaire.new("yukon", deal=2)
    better, played = game.hint().move, game.moves()
    played.remove(better)
    mistake = {"before": [], "played": played[:1], "better": [better], "habit": "buried-card"}
    player.open_screen("Puzzles")
    expect(player.page.locator("dialog")).to_contain_text("When a review finds a mistake")
    player.button("Close").click()
    restore(
        player, backup_of(learning=learning.note_mistakes([], game.save(), [mistake], 1)["added"])
    )
    player.open_screen("Puzzles")
    expect(words(player)).to_contain_text("You went wrong here")
    assert player.face_up_cards() == face_up_cards(game)
    player.play(game, [better], "drag")
    expect(words(player)).to_contain_text("Solved! You had played")
    player.button("Next").click()
    expect(player.page.locator("dialog")).to_contain_text("1 mistake will come back")


def stages(player, in_words=str):
    player.page.locator(".tool.menu").click()
    player.button(in_words("Puzzles")).click()
    board = OnTheBoard(player, "klondike", in_words=in_words)
    board.play(board.puzzle["trap"])
    expect(player.button(in_words("Try again"))).to_be_visible()
    yield
    player.button(in_words("Try again")).click()
    board.play(board.answer)
    expect(player.button(in_words("Next"))).to_be_visible()
    yield


def test_axe_finds_nothing_at_any_stage(visit):
    player = visit("?game=klondike&deal=1", (390, 844), color_scheme="dark")
    assert [faults_of_access(player) for _ in stages(player)] == [[], []]


def test_every_stage_is_translated_and_fits(visit, translated_site):
    with serving(create_app(translated_site)) as address:
        player = visit("?game=klondike&deal=1", at=address, script=NOTE_ENGLISH, **SMALL_PHONE)
        assert [player.page.evaluate(OVERFLOWS) for _ in stages(player, pseudo)] == [[], []]
        assert player.page.evaluate("[...english]") == []
