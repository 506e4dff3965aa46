import pytest
from playwright.sync_api import expect

from scripts.player import face_up_cards, link_to

from .games_to_play import line_of_hints
from .positions import tall_freecell_column, tall_spider_column
from .test_layout import MIXES, NO_NOTCH, NOTCHED, SET, SETTLE, SMALL, faults_at
from .watching import MOVING, PHONE, expect_table, faults_of_access, frozen, speech

# The height of each card of a column that a finger can reach.
STRIPS = """() => [...document.querySelectorAll("[data-in=t1]")].map((card, place, cards) => {
  const { x, y, width, bottom } = card.getBoundingClientRect();
  const above = cards.slice(place + 1).map((each) => each.getBoundingClientRect());
  const edges = above.filter((box) => Math.abs(box.x - x) < width / 2).map((box) => box.y);
  const strip = Math.min(bottom, ...edges) - y;
  return card.contains(document.elementFromPoint(x + width / 2, y + strip / 2)) ? strip : 0;
})"""


@pytest.mark.parametrize(
    ("name", "deal", "how", "device"), [("freecell", 8, "drag", {}), ("spider", 14, "tap", PHONE)]
)
def test_a_whole_game_is_won_and_axe_finds_nothing(visit, name, deal, how, device):
    game, moves = line_of_hints(name, deal)
    player = visit(link_to(game), settings={"safeHome": False}, **device)
    page = player.page
    player.play(game, moves[:6], how)
    expect_table(player, game)
    assert faults_of_access(player) == []

    player.play_quickly(game, moves[6:-2])
    expect_table(player, game)
    player.button("Auto Complete").click()
    expect(page.get_by_role("heading", name="You won!")).to_be_visible()


def test_thirty_cards_in_a_column_can_be_read_and_tapped_on_a_phone_either_way_up(visit):
    game = tall_spider_column()
    player = visit(link_to(game), settings={"pickUp": True}, **PHONE)
    assert len(player.face_up_cards()["t1"]) == 30
    for width, height in [(390, 844), (844, 390)]:
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate(SETTLE)
        assert min(player.page.evaluate(STRIPS)) >= 17
    player.tap("Qs in t1")
    expect(player.page.locator(".selected")).to_have_count(5)
    assert faults_at(player, [*SMALL, ((1366, 768), NO_NOTCH)], MIXES[:4:3]) == {}


def test_freecell_fits_under_every_setting_and_plays_by_keys_and_double_taps(visit):
    game, _ = line_of_hints("freecell", 22)
    for move in ["t1-t8", "t7-t6", "t2-t7", "t2-t8", "t4-t2"]:
        game.play(move)
    player = visit(link_to(game), settings={"safeHome": False})
    for key in "241xx7":
        player.page.keyboard.press(key)
    expect_table(player, game, "t2-t4x3", "t1-c2")
    player.page.keyboard.press("Escape")
    player.click("3s", "3s")
    expect_table(player, game, "t1-c1")
    expect(speech(player)).to_have_text("Three of spades to cell 1. 2 cells free.")
    player.open(link_to(tall_freecell_column()))
    assert len(player.face_up_cards()["t1"]) == 19
    assert faults_at(player, [((1366, 768), NO_NOTCH), *NOTCHED], MIXES) == {}
    for left_handed in (False, True):
        player.page.evaluate(SET, {"stockBottom": True, "leftHanded": left_handed})
        [(x, y)] = player.points("c4")
        assert (x < 844 / 2, y > 390 / 2) == (left_handed, True)


def test_a_finished_run_lands_and_then_leaves(visit):
    game, moves = line_of_hints("spider", 67, suits=2)
    for move in moves[:14]:
        game.play(move)
    player = frozen(visit, game, **MOVING)
    player.play(game, moves[14:15], "drag")
    assert len(player.face_up_cards()["t7"]) == 13
    expect(speech(player)).to_contain_text("A run of hearts is finished and leaves column 7")
    player.page.clock.run_for(500)
    assert player.face_up_cards() == face_up_cards(game)
    gliding = """[...document.querySelectorAll("[data-in=f] .body")]
      .filter((body) => body.getAnimations().length).length"""
    assert player.page.evaluate(gliding) == 13


def test_a_key_moves_the_whole_of_a_run_to_an_empty_column(visit):
    game, moves = line_of_hints("spider", 14)
    while not (whole := [move for move in game.moves() if _fills_with_a_run(game, move)]):
        game.play(moves[len(game.history)])
    player = visit(link_to(game))
    for pile in whole[0].partition("x")[0].split("-"):
        player.page.keyboard.press(pile[-1])
    expect_table(player, game, whole[0])


def _fills_with_a_run(game, move):
    piles = {pile["name"]: pile for pile in game.view()["piles"]}
    source, target, count = (*move.replace("x", "-").split("-"), "", "")[:3]
    return count and not piles[target]["pieces"] and int(count) == piles[source]["free"]


def test_another_number_of_cells_is_chosen_dealt_and_hinted(visit):
    player = visit("?game=freecell&deal=1")
    player.page.locator("header button").first.click()
    player.page.locator("dialog").get_by_role("radio", name="6").check()
    player.button("Deal").click()
    expect(player.page.locator("header")).to_contain_text("Six cells")
    expect(player.page.locator(".live [data-pile^=c]")).to_have_count(6)
    player.button("Hint").click()
    expect(player.page.locator(".remark")).to_contain_text("Look at this card")
