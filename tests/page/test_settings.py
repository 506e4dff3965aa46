import re

from playwright.sync_api import expect

from scripts.player import link_to

from .hearing import RECORD
from .positions import arranged, everyday
from .watching import card, expect_table

# Each is a value that just one setting changes.
LOOKS = """() => {
  const one = (selector) => document.querySelector(selector);
  const style = (selector, part) => getComputedStyle(one(selector), part);
  const box = (selector) => one(selector).getBoundingClientRect();
  const figures = one("header dl").textContent;
  return {
    "Table: Wine": style("#app").backgroundImage.split("radial")[1],
    "Card face: Simple": one(".live").dataset.style.startsWith("simple"),
    "Card back: Red": style(".live .back", "::after").backgroundColor,
    "Light or dark: Dark": style("html").colorScheme,
    "Left-handed": box(".toolbar").x < box("main").x,
    "Stock at the bottom": box("[data-pile=s]").y > innerHeight / 2,
    "Large print": box("[data-card=Ah] path").height / box("[data-card=Ah]").height > 0.22,
    "Four-colour deck": style("[data-card='8d'] .face").color !== style(".suit-h").color,
    "Hide the clock": figures.includes("Time"),
    "Hide the score": figures.includes("Score"),
  };
}"""


def switch_on(player, *labels):
    player.open_screen("Settings")
    for label in labels:
        group, _, choice = label.rpartition(": ")
        within = player.page.get_by_role("group", name=group) if group else player.page
        within.get_by_label(choice).press("Space")
    player.button("Close").click()


def test_each_setting_of_the_look_has_its_effect_and_survives_a_reload(visit):
    player = visit(link_to(everyday()))
    looks = player.page.evaluate(LOOKS)
    switch_on(player, *looks)
    changed = player.page.evaluate(LOOKS)
    assert [label for label in looks if changed[label] == looks[label]] == []
    player.reload()
    assert player.page.evaluate(LOOKS) == changed


def test_each_setting_of_play_has_its_effect_and_survives_a_reload(visit):
    game = arranged("7s, 9c Ah, 8h, 9s 2h, 8d, Kc, Kd", "Qc", scoring="vegas")
    player = visit(link_to(game), script=RECORD)
    player.page.keyboard.press("d")
    expect_table(player, game, "draw")
    assert player.page.evaluate("sounded") == 0
    switch_on(player, "One tap", "Safe cards", "Sounds", "Letter and number", "Running bank")
    player.reload()

    player.page.keyboard.press("d")
    player.click("7s")
    expect_table(player, game, "t1-t3", "t2-f", "t4-f")
    player.click("7s")
    expect_table(player, game, "t3-t5")
    assert player.page.evaluate("sounded") == 2
    expect(player.figure("Bank")).to_have_text("−$42")


def test_the_theme_follows_the_device_until_chosen_and_four_colours_are_warm_and_cool(visit):
    player = visit(link_to(everyday()), settings={"fourColour": True}, color_scheme="dark")
    root = player.page.locator("html")
    expect(root).to_have_css("color-scheme", "dark")
    switch_on(player, "Light or dark: Light")
    expect(root).to_have_css("color-scheme", "light")

    colours = {}
    for name in ("8h", "8d", "7s", "Qc"):
        text = card(player, name).locator(".face").evaluate("(it) => getComputedStyle(it).color")
        colours[name[1]] = tuple(int(part) for part in re.findall(r"\d+", text))
    assert len(set(colours.values())) == 4
    assert [suit for suit, (red, _, blue) in colours.items() if red > blue] == ["h", "d"]
