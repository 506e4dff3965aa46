from playwright.sync_api import expect

from scripts.player import face_up_cards, link_to, touches

from .games_to_play import nearly_won, winning_line
from .positions import DECK, everyday
from .watching import expect_table, speech

RANKS = "ace two three four five six seven eight nine ten jack queen king"
SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
NAMES = {card: f"{RANKS.split()[at // 4]} of {SUITS[card[1]]}" for at, card in enumerate(DECK)}


def activate(player, game, name):
    """As a screen reader does: by role and name, with a click that no pointer came before."""
    within = player.page.get_by_role("region", name="Table")
    if name in NAMES:
        control = within.get_by_role("button", name=NAMES[name])
    else:
        label = next(pile["label"] for pile in game.view()["piles"] if pile["name"] == name)
        control = within.get_by_role("group", name=label).get_by_role("button").last
    control.dispatch_event("click")


def showing(game):
    return {card for cards in face_up_cards(game).values() for card in cards}


def play_by_ear(player, game, moves):
    for move in moves:
        touched, before = touches(game, move), showing(game)
        for name in touched:
            activate(player, game, name)
        game.play(move)
        said = speech(player).inner_text().lower()
        for name in (showing(game) - before) | (set(touched) & set(NAMES)):
            assert NAMES[name] in said, move
    expect_table(player, game)
    expect(player.page.locator(".live [role=button]:focus")).to_have_count(1)


def test_a_game_is_played_by_names_with_every_move_and_turned_card_spoken(visit):
    game, moves = winning_line(draw=3)
    player = visit(link_to(game))
    play_by_ear(player, game, moves[:12])
    game, moves = nearly_won(4, draw=3)
    player.open(link_to(game))
    play_by_ear(player, game, moves)
    expect(speech(player)).to_contain_text("You won!")


def test_cards_piles_and_refusals_are_spoken_in_whole_words(visit):
    game = everyday()
    player = visit(link_to(game))
    table = player.page.get_by_role("region", name="Table")
    expect(table).to_match_aria_snapshot("""
      - group "Stock, 24 cards, unlimited recycles"
      - group "Waste, empty"
      - group "Hearts foundation, empty"
      - group "Column 3, 2 face down":
        - button "Eight of hearts, column 3"
    """)
    activate(player, game, "7s")
    expect(speech(player)).to_contain_text("Picked up: Seven of spades, column 1")
    activate(player, game, "t4")
    expect(speech(player)).to_contain_text("red jack")
