"""In another language, no English is left, and longer words still fit a phone."""

import pytest
from playwright.sync_api import expect

from scripts.player import link_to
from scripts.serving import serving
from solitaire.engine.games import DEFAULT
from solitaire.engine.lessons import lessons_of
from solitaire.server import create_app

from .games_to_play import EACH_SHAPE, challenge_of, line_of_hints
from .lessons import game_at, open_lesson
from .positions import one_draw_from_stuck, routine
from .pseudo import pseudo
from .watching import INSTANT, PHONE, each_screen, remark

SMALL_PHONE = PHONE | {"size": (320, 568)}
# The others are the same in every game, or are slow to fill.
GAMES_OWN = [
    "Settings",
    "How to play",
    "Keyboard shortcuts",
    "Rules and deal",
    "Rules",
    "Score sheet",
    "Replay this game",
]

# Whatever is shown or spoken, however briefly. One letter alone is a key or a coordinate.
NOTE_ENGLISH = """
window.english = new Set();
const attributeFilter = ["aria-label", "title", "placeholder", "data-control", "data-tag"];
const note = (node, deep) => {
  if ([node, node.parentNode].some((each) => /SCRIPT$/.test(each?.nodeName))) return;
  for (const text of [node.nodeValue, ...attributeFilter.map((name) => node.getAttribute?.(name))])
    if (/[a-z]{2}/i.test(text ?? "")) english.add(text);
  if (deep) for (const child of node.childNodes) note(child, true);
};
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    note(target);
    for (const node of addedNodes) note(node, true);
  }
}).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter });"""

# Words must lie on the screen, within every box that holds them, and clear of the table's signs.
OVERFLOWS = """() => {
  const found = [];
  const texts = document.createTreeWalker(document.querySelector("dialog") ?? document.body, 4);
  const signs = [...document.querySelectorAll("body:not(:has(dialog)) .live .sign")];
  while (texts.nextNode()) {
    const { currentNode: text } = texts;
    let holder = text.parentElement;
    if (!text.data.trim() || holder.closest(".unseen, svg") || !holder.checkVisibility()) continue;
    const leading = 1 + parseFloat(getComputedStyle(holder).fontSize) / 5;
    const range = document.createRange();
    range.selectNode(text);
    let [words, scrolls] = [range.getBoundingClientRect(), false];
    const isOutside = ({ left, right, top, bottom }) =>
      Math.max(left - words.left, words.right - right) > 1 ||
      (!scrolls && Math.max(top - words.top, words.bottom - bottom) > leading);
    const fault = (what) => found.push(`"${text.data}" ${what}`);
    for (let isHeld = true; holder; holder = holder.parentElement) {
      const [style, box] = [getComputedStyle(holder), holder.getBoundingClientRect()];
      if (style.textOverflow === "ellipsis") words = box;
      scrolls ||= style.overflowY === "auto";
      if ((isHeld || holder.matches(".board")) && style.display !== "inline" && isOutside(box))
        fault(`overflows ${holder.localName}.${holder.className}`);
      isHeld &&= !/absolute|fixed/.test(style.position);
    }
    if (isOutside(new DOMRect(0, 0, innerWidth, innerHeight))) fault("is off the screen");
    const meets = ({ left, right, top, bottom }) =>
      Math.min(right, words.right) - Math.max(left, words.left) > 1 &&
      Math.min(bottom, words.bottom) - Math.max(top, words.top) > leading;
    const isUnder = (sign) => !sign.contains(text) && meets(sign.getBoundingClientRect());
    if (text.parentElement.closest(".sign") && signs.some(isUnder)) fault("meets another sign");
  }
  return found;
}"""


@pytest.fixture(scope="module")
def address(translated_site):
    with serving(create_app(translated_site)) as served:
        yield served


@pytest.mark.parametrize("name", EACH_SHAPE)
def test_a_game_and_its_screens_are_wholly_translated_and_fit(visit, name):
    game, moves = line_of_hints(name, 2)
    settings = INSTANT["settings"] | {"safeHome": False}
    player = visit(f"?game={name}&deal=2", script=NOTE_ENGLISH, settings=settings, **SMALL_PHONE)
    page, overflows = player.page, set()

    def check():
        overflows.update(page.evaluate(OVERFLOWS))

    player.wait_for_opponents()
    page.keyboard.press("h")
    expect(remark(player)).not_to_contain_text(pseudo("Thinking"))
    check()
    page.keyboard.press("Escape")  # A hint may have picked up its cards.
    for part in (moves[:1], moves[1:5], moves[5:]):
        player.play_quickly(game, part)
        check()
    expect(page.locator(".panel")).to_be_visible()
    for _ in each_screen(player, pseudo, only=None if name == DEFAULT else GAMES_OWN):
        check()
    check()
    assert (page.evaluate("[...english]"), sorted(overflows)) == ([], [])


def test_the_offers_and_the_coachs_answers_are_translated_and_fit(visit):
    player = visit(link_to(one_draw_from_stuck()), script=NOTE_ENGLISH, **SMALL_PHONE)
    page = player.page

    def expect_all_well(words):
        expect(page.locator("#app")).to_contain_text(pseudo(words))
        assert (page.evaluate("[...english]"), page.evaluate(OVERFLOWS)) == ([], [])

    player.click("9c", "t3")
    expect_all_well("red")
    page.keyboard.press("i")
    expect_all_well("could never have been won")
    player.click("s")
    expect_all_well("You're stuck")
    player.open(link_to(routine()))
    expect_all_well("Auto Complete")
    page.keyboard.press("a")
    expect_all_well("Your first win")


def test_a_lesson_and_its_offer_are_translated_and_fit(visit):
    player = visit(script=NOTE_ENGLISH, **SMALL_PHONE)

    def expect_all_well(button):
        expect(player.button(pseudo(button))).to_be_visible()
        assert player.page.evaluate("[...english]") == []
        assert player.page.evaluate(OVERFLOWS) == []

    expect_all_well("New here? Learn in a minute")
    open_lesson(player, "The deepest pile first", pseudo)
    expect_all_well("Show me")
    step = lessons_of("klondike")[2].exercises[0].steps[0]
    player.play(game_at("klondike", lessons_of("klondike")[2].exercises[0]), [step.wrong[0].move])
    expect_all_well("Try again")


def test_a_challenge_is_translated_and_fits(visit):
    game, moves = line_of_hints("golf", 2)
    player = visit(challenge_of(game, moves, name="Ж" * 20), script=NOTE_ENGLISH, **SMALL_PHONE)
    page = player.page

    def check_and_press(words):
        button = player.button(pseudo(words))
        expect(button).to_be_visible()
        assert (page.evaluate("[...english]"), page.evaluate(OVERFLOWS)) == ([], [])
        button.click()

    check_and_press("Play")
    player.play_quickly(game, moves)
    check_and_press("Watch their game")
    check_and_press("Close")
    page.locator(".race button").click()
    check_and_press("Send a rematch")
    check_and_press("Close")


def test_the_document_and_the_installed_app_are_translated_and_mirrored(visit):
    player = visit(**SMALL_PHONE)
    expect(player.page).to_have_title(pseudo("Solitaire: play free online, with no ads"))
    expect(player.page.locator("html[lang=he]")).to_have_css("direction", "rtl")
    # Whichever way the words run, Undo stays under the right thumb.
    assert player.page.locator(".undo").bounding_box()["x"] > 160
    manifest = player.page.request.get(player.address + "manifest.webmanifest").json()
    assert (manifest["name"], manifest["dir"]) == (pseudo("Solitaire"), "rtl")
