import pytest
from playwright.sync_api import expect

from scripts.player import face_up_cards, link_to

from .games_to_play import winning_line
from .watching import MOVING, PHONE


@pytest.mark.parametrize(
    ("how", "draw", "device"),
    [("drag", 1, {}), ("tap", 3, PHONE | MOVING)],
    ids=["dragging with a mouse", "tapping on a touch screen"],
)
def test_a_whole_game_is_won_by(visit, how, draw, device):
    game, moves = winning_line(draw)
    player = visit(link_to(game), **device)
    for move in moves:
        player.play(game, [move], how)
        assert player.face_up_cards() == face_up_cards(game), move
    player.wait_for_status("won")
    expect(player.page.get_by_role("heading", name="You won!")).to_be_visible()
    expect(player.figure("Moves")).to_have_text(str(len(moves)))
