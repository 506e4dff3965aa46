from itertools import product

from playwright.sync_api import expect

from scripts.player import link_to

from .positions import one_draw_from_stuck, routine, tallest_column
from .watching import each_screen

UPRIGHT = [(320, 568), (390, 844), (768, 1024), (1440, 2560)]
ON_THEIR_SIDE = [(568, 320), (844, 390), (1366, 768), (2560, 1440)]
NO_NOTCH = {"top": 0, "right": 0, "bottom": 0, "left": 0}
NOTCHED = [
    ((390, 844), NO_NOTCH | {"top": 47, "bottom": 34}),
    ((844, 390), NO_NOTCH | {"left": 47, "right": 47, "bottom": 21}),
]

# The page follows settings that are changed in another tab, which is quicker than its form.
SET = """(settings) => {
  localStorage["solitaire.settings"] = JSON.stringify(settings);
  dispatchEvent(new StorageEvent("storage", { key: "solitaire.settings" }));
}"""
SETTLE = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
FAULTS = """(notch) => {
  const faults = [];
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const box = (it) => it.getBoundingClientRect();
  const name = (it) => it.dataset.card ?? it.dataset.pile ?? it.textContent.slice(0, 20);
  const meet = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 0.5 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 0.5;

  const dialog = document.querySelector("dialog");
  // The practice board's felt runs under a notch, as the table's does.
  const practice = all(".practice :is(.card, button, .practice-words)");
  const parts = dialog
    ? (practice.length ? practice : all(".screen, .screen-top"))
    : all(".live .card, [data-pile], .tool, h1, header dl div").filter((it) => it.offsetParent);
  for (const it of [...parts, ...all(".panel")]) {
    const { left, top, right, bottom } = box(it);
    const margins = { left, top, right: innerWidth - right, bottom: innerHeight - bottom };
    for (const side in margins)
      if (margins[side] < notch[side] - 0.5) faults.push(`${name(it)} is off the ${side}`);
  }
  for (const it of all("html, .tool, header, .panel, .screen")) {
    const tall = !it.matches(".screen") && it.scrollHeight > it.clientHeight + 1;
    if (tall || it.scrollWidth > it.clientWidth + 1) faults.push(`${name(it)} overflows`);
  }
  if (dialog) return faults;

  const owner = (it) => it.closest("[data-pile]") ?? it;
  parts.map(box).forEach((one, index, boxes) => boxes.slice(0, index).forEach((other, earlier) => {
    if (meet(one, other) && owner(parts[index]) !== owner(parts[earlier]))
      faults.push(`${name(parts[index])} overlaps ${name(parts[earlier])}`);
  }));
  // Beside a panel, the table may have shrunk to a picture.
  const least = document.querySelector(".panel") ? 3 : 6;
  for (const card of all("[data-card][role=button]")) {
    const next = card.nextElementSibling;
    const showing = (it) => it && box(it).height >= least && !(next && meet(box(it), box(next)));
    const [rank, suit] = all("path", card);
    if (!showing(rank)) faults.push(`${name(card)} hides its rank`);
    if (!showing(suit) && !showing(card.querySelector(".sidelong")))
      faults.push(`${name(card)} hides its suit`);
  }
  return faults;
}"""


def faults_at(player, screens, mixes):
    page, found = player.page, {}
    for (width, height), notch in screens:
        page.set_viewport_size({"width": width, "height": height})
        page.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": notch})
        page.evaluate(SETTLE)
        for mix in mixes:
            page.evaluate(SET, mix)
            if faults := page.evaluate(FAULTS, notch):
                found[width, height, notch["bottom"], *filter(mix.get, mix)] = faults
    return found


def every_mix(*names):
    return [dict(zip(names, on, strict=True)) for on in product([False, True], repeat=len(names))]


PLAIN = [(size, NO_NOTCH) for size in UPRIGHT + ON_THEIR_SIDE]
SMALL = [((320, 568), NO_NOTCH), ((568, 320), NO_NOTCH), *NOTCHED]
MIXES = every_mix("largePrint", "leftHanded", "stockBottom")


def test_the_tallest_column_fits_every_screen_with_each_rank_and_suit_showing(visit):
    player = visit(link_to(tallest_column()))
    assert len(player.face_up_cards()["t7"]) == 13
    assert faults_at(player, PLAIN + NOTCHED, MIXES) == {}


def test_the_offer_and_the_panels_fit_a_small_screen(visit):
    large = [mix for mix in MIXES if mix["largePrint"]]
    player = visit(link_to(routine(draw=3)) + ",draw")
    expect(player.button("Auto Complete")).to_be_visible()
    assert faults_at(player, SMALL, large) == {}
    player.button("Auto Complete").click()
    expect(player.page.get_by_text("Your first win")).to_be_visible()
    assert faults_at(player, SMALL, large[:1]) == {}
    player.open(link_to(one_draw_from_stuck()) + ",draw")
    assert faults_at(player, SMALL, large[:2]) == {}


def test_every_screen_fits_a_small_one(visit):
    player = visit(link_to(routine()))
    for screen in each_screen(player):
        assert faults_at(player, [SMALL[0], SMALL[-1]], [{"largePrint": True}]) == {}, screen


def test_undo_hint_and_the_stock_can_be_under_either_thumb(visit):
    player = visit(link_to(tallest_column()))
    controls = [player.button("Undo"), player.button("Hint"), player.page.locator("[data-pile=s]")]
    for (width, height), left_handed in product([(390, 844), (844, 390)], [False, True]):
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate(SET, {"stockBottom": True, "leftHanded": left_handed})
        player.page.evaluate(SETTLE)
        for control in controls:
            box = control.bounding_box()
            assert box["y"] > height * (0.8 if height > width else 0.5)
            assert (box["x"] + box["width"] / 2 < width / 2) == left_handed
            assert min(box["width"], box["height"]) >= 44
