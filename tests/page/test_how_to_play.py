from playwright.sync_api import expect

TOPICS = [
    "The set-up",
    "The rules",
    "What can go where",
    "Controls",
    "Good habits",
    "Common questions",
]
HABITS = [
    "Turn hidden cards first",
    "Don't rush the waste",
    "Be patient with an empty column",
]


def test_how_to_play_covers_every_topic_with_pictures_that_the_board_draws(visit):
    player = visit("?game=klondike&deal=1")
    cards = player.face_up_cards()
    player.open_screen("How to play")
    guide = player.page.get_by_role("dialog", name="How to play")
    expect(guide.get_by_role("heading", level=3)).to_have_text(TOPICS)
    expect(guide.get_by_role("table")).to_contain_text("An empty column")
    for habit in HABITS:
        expect(guide).to_contain_text(habit)
    expect(guide.get_by_role("img").locator(".card")).to_have_count(3 * 52)
    expect(guide.locator(".hint-to")).to_have_count(2)  # Each move pointed out is a legal one.
    assert player.face_up_cards() == cards


def test_a_described_game_has_its_rules_in_force_its_keys_and_its_settings(visit):
    player = visit("?game=golf&deal=1&wrap=yes")
    player.open_screen("How to play")
    screen = player.page.get_by_role("dialog")
    expect(screen).to_contain_text("in any suit. King and ace are neighbours.")
    expect(screen).to_contain_text("Par is 5.")
    expect(screen.locator(".hint-to")).to_have_count(1)
    screen.get_by_role("button", name="Keyboard shortcuts").click()
    expect(screen.get_by_role("rowheader").nth(1)).to_have_text("1–7")
    expect(screen.get_by_role("row", name="Enter")).to_contain_text("Play a card")
    screen.get_by_role("button", name="Close").click()
    player.open_screen("Settings")
    expect(screen).to_contain_text("Stock at the bottom")
    expect(screen).not_to_contain_text("Safe cards")
