"""The review, the live chance and progress, in the page."""

from playwright.sync_api import expect

import solitaire
from scripts.player import link_to

from .stores import back_up, restore, stored
from .watching import expect_table, faults_of_access, remark

# The pause before a game is graded would otherwise be stretched, as all long timers are here.
GRADE_AT_ONCE = """{
  const later = setTimeout;
  window.setTimeout = (work, ms, ...given) => later(work, ms === 2500 ? 0 : ms, ...given);
}"""


def lose_a_freecell(visit):
    """By moves that came with a link, and then six of the player's own."""
    game = solitaire.new("freecell", deal=2)
    while game.status == "playing":
        game.play(game._history.game.hint(game._history.state).move)
    moves, losing = game.history, game.review().losing_move
    for _ in range(6):
        game.undo()
    player = visit(link_to(game))
    player.play(game, moves[-6:])
    return player, game, losing


def test_a_moment_shows_both_moves_and_can_be_tried_again_and_is_reviewed_once_undone(visit):
    player, game, losing = lose_a_freecell(visit)
    page, title = player.page, f"Move {losing + 1}: a mistake that lost the game"
    player.button("Review").click()
    expect(page.locator(".findings")).to_contain_text(f"Move {losing + 1} lost the game")
    standing = page.locator("dialog").get_by_role("status")
    expect(standing).to_contain_text(f"{losing} of {len(game.history)}. Can be won.")
    expect(page.locator(".graph .choice")).to_have_attribute("d", f"M{losing + 1} 0V100")
    assert faults_of_access(player) == []
    player.button(title).click()
    expect(page.locator(".findings")).to_contain_text("was wanted for")
    assert faults_of_access(player) == []
    page.get_by_label("Better move").click()
    player.button("Go to the end").click()
    expect(standing).to_contain_text("to its foundation")
    player.button("Try again").click()
    while len(game.history) > losing:
        game.undo()
    expect_table(player, game)
    player.play(game, game.solve().moves[:1], "drag")
    player.open_screen("Review this game")
    player.button(title.replace(":", ", taken back:")).click()
    expect(page.locator(".findings")).to_contain_text("was wanted for")


def test_findings_are_kept_with_the_result_shown_as_progress_and_backed_up(visit):
    game = solitaire.new(deal=264, recycles=0)
    player = visit(link_to(game))
    page = player.page
    player.play(game, ["draw"] * 3)
    player.button("Restart").click()
    player.open_screen("Statistics")
    expect(page.locator(".habits")).to_contain_text("Costliest habit: A waste card overlooked")
    [result] = stored(player, "results").values()
    assert list(result["findings"]["habits"]) == ["overlooked-waste"]
    expect(page.locator("dialog")).to_contain_text(f"was {result['findings']['accuracy']}% in")
    page.keyboard.press("Escape")
    backup = back_up(player)
    other = visit()
    restore(other, {**backup, "saves": []})
    other.page.keyboard.press("Escape")
    other.open_screen("Statistics")
    expect(other.page.locator(".habits")).to_contain_text("A waste card overlooked")


def test_the_live_chance_is_the_engines_and_says_when_the_deal_was_picked(visit):
    player = visit()
    game = solitaire.new(deal=int(player.figure("Deal").inner_text()))
    player.open_screen("Settings")
    player.page.get_by_label("Show the chance of winning").check()
    player.page.keyboard.press("Escape")
    for _ in range(2):
        expect(player.figure("Chance")).to_have_text(f"{int(100 * game.chance() + 0.5)}%")
        player.play(game, ["draw"])
    player.figure("Chance").get_by_role("button").click()
    expect(remark(player)).to_contain_text("picked as winnable")


def test_a_win_is_graded_by_itself_and_its_panel_leads_to_the_review(visit):
    game = solitaire.new("peg")
    player = visit(link_to(game), script=GRADE_AT_ONCE)
    player.play_quickly(game, game.solve(None).moves)
    player.button("Accuracy 100%").click()
    expect(player.page.locator(".findings")).to_contain_text("your best move")
