"""Getting to a lesson, and keeping a game beside its board."""

from playwright.sync_api import expect

import solitaire

# The pauses in a line that is shown.
QUICK_LINES = """{
  const later = setTimeout;
  window.setTimeout = (work, ms, ...given) => later(work, ms > 600 && ms < 999 ? 0 : ms, ...given);
}"""


def words(player):
    return player.page.locator(".practice-words")


def open_lesson(player, title, in_words=str):
    player.button(in_words("Menu")).click()
    player.button(in_words("Learn")).click()
    player.button(in_words(title)).click()
    expect(player.button(in_words("Show me"))).to_be_visible()


def game_at(name, exercise):
    game = solitaire.new(name, deal=exercise.deal, **exercise.rules)
    game._history.play_all(exercise.moves)
    return game
