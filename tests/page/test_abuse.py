from scripts.monkey import Monkey

from .watching import MOVING


def test_random_input_in_every_game_leaves_the_board_equal_to_the_engines_view(visit):
    player = visit("?deal=1", has_touch=True, settings={"pace": "instant"}, **MOVING)
    monkey = Monkey(player, seed=1)
    monkey.run(80)
    assert len(monkey.boards) > 12
