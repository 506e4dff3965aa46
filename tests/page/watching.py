"""Ways to stop time in the page, and to see what it says and animates."""

from pathlib import Path

from playwright.sync_api import expect

from scripts.player import face_up_cards, link_to
from solitaire.engine.games import find_game
from solitaire.english import english

PHONE = {"size": (390, 844), "has_touch": True, "is_mobile": True}
INSTANT = {"settings": {"pace": "instant"}}
# The page decodes all twelve court figures ahead of need, which is a fifth of the work of loading.
COURTS_ON_DEMAND = "Image = class { async decode() {} }"
MOVING = {"reduced_motion": "no-preference"}

DAY_OF_LONGEST_NAMES = "2027-05-23T12:00"
LEAVE_THE_MENU = ["Back to the last game", "Can I still win?", "Why not my last move?", "Restart"]

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
EVERY_RULE = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
VIOLATIONS = """async (runOnly) => {
  document.adoptedStyleSheets = []; // Contrast is judged on the page as it is painted.
  // A picture's role hides its cards, but axe would still walk their thousands of shapes.
  for (const card of document.querySelectorAll(".picture .card")) card.replaceChildren();
  const dialog = document.querySelector("dialog");
  // Nothing behind a dialog can be pressed, but axe takes a button there to be in the way.
  const table = document.querySelector("main");
  if (dialog) table.style.visibility = "hidden";
  const options = { runOnly, resultTypes: ["violations"] };
  const { violations } = await axe.run(dialog ?? document, options);
  table.style.visibility = "";
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""

NOTE_ANIMATIONS = """
window.animated = new Set();
const animate = Element.prototype.animate;
Element.prototype.animate = function (steps, timing) {
  for (const step of steps) for (const name in step) animated.add(name);
  return animate.call(this, steps, timing);
};"""


def frozen(visit, game, **options):
    """A page whose timers and animations stand still, so that any input is "at once"."""
    player = visit(None, **options)
    page = player.page
    page.clock.install(time=0)
    player.open(link_to(game))
    page.wait_for_selector(".courts", state="attached")
    page.clock.pause_at(3600)
    page.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    return player


def card(player, name):
    return player.page.locator(f'[data-card="{name}"]')


def remark(player):
    return player.page.locator(".remark")


def speech(player):
    return player.page.get_by_role("main").get_by_role("status")


def faults_of_access(player, rules=EVERY_RULE):
    """What axe finds in the open screen, or on the table."""
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
    return player.page.evaluate(VIOLATIONS, rules)


def choose(player, name):
    player.button("Games").click()
    player.button(english(find_game(name).title)).click()
    expect(player.page.locator("h1 b")).to_have_text(english(find_game(name).title))


def each_screen(player, in_words=str, only=None):
    """Opens Today and each screen of the menu in turn, and gives its name once it has loaded."""
    page = player.page
    if only is None:
        page.clock.set_system_time(DAY_OF_LONGEST_NAMES)
        page.locator(".today-button").dispatch_event("click")
        expect(page.locator(".tasks button").last).to_contain_text(in_words("Par"))
        yield in_words("Today")
        page.locator(".screen-top button").dispatch_event("click")
    page.locator(".tool.menu").dispatch_event("click")
    items = page.locator("dialog .items button")
    expect(items.first).to_be_visible()
    for place, name in enumerate(items.all_inner_texts()):
        is_wanted = only is None or name in map(in_words, only)
        if is_wanted and name not in map(in_words, LEAVE_THE_MENU):
            items.nth(place).dispatch_event("click")
            expect(page.locator("dialog")).not_to_contain_text(in_words("One moment"))
            yield name
            page.locator(".screen-top button").first.dispatch_event("click")


def expect_table(player, game, *moves):
    """Plays the moves in `game`, and checks that the page has come to the same position."""
    for move in moves:
        game.play(move)
    expect(player.figure("Moves")).to_have_text(str(len(game.history)))
    assert player.face_up_cards() == face_up_cards(game)
    assert player.page.locator(".live .card").count() == len(game.cards.split())


def cards_astray(player):
    """Cards that are drawn away from where they belong, once every glide has ended."""
    return player.page.evaluate("""() => {
      for (const animation of document.getAnimations()) animation.finish();
      const corner = (element) => JSON.stringify(element.getBoundingClientRect());
      return [...document.querySelectorAll("[data-card]")]
        .filter((card) => corner(card) !== corner(card.firstChild))
        .map((card) => card.dataset.card);
    }""")
