"""Lessons, and the practice board that they are played on."""

import pytest
from playwright.sync_api import expect

import solitaire
from scripts.player import face_up_cards, link_to
from solitaire.engine.lessons import lessons_of

from .lessons import QUICK_LINES, game_at, open_lesson, words
from .watching import PHONE, expect_table, faults_of_access

COUNT_LISTENERS = """
window.listening = 0;
const listen = addEventListener;
window.addEventListener = (type, listener, options) => {
  if (/^(pointer|key)/.test(type)) {
    listening++;
    options?.signal?.addEventListener("abort", () => listening--);
  }
  listen(type, listener, options);
};"""


def offer(player):
    return player.page.locator(".lesson-offer")


def test_a_first_visit_offers_a_minutes_lesson_once_and_its_game_is_untouched(visit):
    player = visit(script=COUNT_LISTENERS, **PHONE)
    page = player.page
    expect(offer(player)).to_be_visible()
    assert faults_of_access(player) == []
    table, listening = player.face_up_cards(), page.evaluate("listening")
    player.button("New here? Learn in a minute").click()
    (exercise,) = lessons_of("klondike")[0].exercises
    game = game_at("klondike", exercise)
    expect(words(player)).to_contain_text("Move the eight of spades onto the nine of hearts.")
    player.play(game, [step.right[0].move for step in exercise.steps], "tap")
    expect(words(player)).to_contain_text("That is the whole game")
    assert player.face_up_cards() == face_up_cards(game)
    player.button("Next lesson").click()
    expect(page.locator(".practice h2")).to_contain_text("Turn a card first")
    player.button("Close").click()
    assert (player.face_up_cards(), page.evaluate("listening")) == (table, listening)
    expect(player.figure("Moves")).to_have_text("0")
    expect(offer(player)).to_have_count(0)

    player.reload()
    player.open_screen("Learn")
    expect(player.button("The first minute Finished")).to_be_visible()
    expect(player.button("Turn a card first")).to_be_visible()
    expect(offer(player)).to_have_count(0)


def test_the_offer_goes_once_the_player_plays_on(visit):
    player = visit(**PHONE)
    expect(offer(player)).to_be_visible()
    player.tap("s", "s", "s")
    expect(offer(player)).to_have_count(0)


def test_a_wrong_try_shows_its_cost_and_is_taken_back_by_keys_alone(visit):
    player = visit("?game=klondike&deal=5")
    page, exercise = player.page, lessons_of("klondike")[2].exercises[0]
    open_lesson(player, "The deepest pile first")
    expect(offer(player)).to_have_count(0)  # The player came by a link.
    page.keyboard.press("2")
    page.keyboard.press("Escape")  # It puts the cards back, and closes nothing.
    page.keyboard.type("24")
    cost = "Now the seven of hearts is taken, so the six of clubs stays on 6 hidden cards."
    expect(words(player)).to_contain_text(cost)
    expect(page.locator(".practice [role=status]")).to_contain_text(cost)
    expect(page.locator(".marked")).to_have_count(2)
    expect(player.button("Try again")).to_be_focused()
    assert faults_of_access(player) == []
    page.keyboard.press("Enter")
    expect(page.locator(".practice .board :focus")).to_have_count(1)
    assert player.face_up_cards() == face_up_cards(game_at("klondike", exercise))
    page.keyboard.type("h")
    expect(page.locator(".practice .hint-from")).to_have_attribute("data-card", "6c")
    page.keyboard.type("74")
    expect(words(player)).to_contain_text("That column hid 6 cards")
    page.go_back()
    expect(player.button("Which king?")).to_be_visible()
    player.button("Close").click()
    expect_table(player, solitaire.new(deal=5))


@pytest.mark.parametrize(("name", "how"), [("spider", "drag"), ("gin-rummy", "click")])
def test_how_to_play_leads_to_the_games_first_moves_and_back(visit, name, how):
    player = visit(f"?game={name}&deal=2", script=QUICK_LINES)
    player.open_screen("How to play")
    player.button("Try the first moves").click()
    made = 0
    for exercise in lessons_of(name)[0].exercises:
        game = game_at(name, exercise)
        for step in exercise.steps:
            made += 1
            expect(player.page.locator(".practice h2")).to_contain_text(f"step {made} of")
            expect(player.button("Show me")).to_be_visible()
            player.play(game, [step.right[0].move], how)
    expect(words(player)).to_contain_text("Those are the first moves")
    player.button("Back").click()
    expect(player.button("Try the first moves")).to_be_visible()


def test_a_costly_habit_leads_to_its_lesson_and_back(visit):
    game = solitaire.new(deal=264, recycles=0)
    player = visit(link_to(game))
    player.play(game, ["draw"] * 3)
    player.button("Restart").click()
    player.open_screen("Statistics")
    habit = player.page.locator(".habits button").first
    habit.click()
    expect(player.page.locator(".practice h2")).to_contain_text("When there is one pass")
    player.button("Back").click()
    expect(habit).to_contain_text("A waste card overlooked")
