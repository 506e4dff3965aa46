"""Plays the page as a person would, through its public hooks, for the tests and benchmarks."""

from collections.abc import Iterable
from typing import Any

from playwright.sync_api import Locator, Page

from solitaire import Game

Point = tuple[float, float]

# A practice board lies over the table, and is the one that is played on.
BOARD = "(document.querySelector('.practice') ?? document)"
FACE_UP_CARDS = f"""() => {{
  const piles = {{}};
  for (const {{ dataset }} of {BOARD}.querySelectorAll("[data-card]"))
    (piles[dataset.in] ??= []).push(dataset.card);
  return piles;
}}"""
# A covered card shows only its top edge, or in a hand its left one, so that is where it is touched.
POINTS = f"""(selectors) => selectors.map((selector) => {{
  const element = {BOARD}.querySelector(selector);
  const box = element.getBoundingClientRect();
  return [box.x + box.width / (element.closest(".loose") ? 8 : 2), box.y + box.height / 10];
}})"""
IS_OUR_TURN = "() => !document.querySelector('.live[data-waiting]')"
# No frame is painted between two clicks unless one has to wait, since painting is most of the cost.
CLICK_EACH = f"""async (selectors) => {{
  const until = async (isSo) => {{
    for (const end = Date.now() + 20000; !(await isSo()) && Date.now() < end; )
      await new Promise((resolve) => setTimeout(resolve));
  }};
  for (const selector of selectors) {{
    await until(() => document.querySelector(selector));
    await document.querySelector(selector).click();
    await until({IS_OUR_TURN});
  }}
}}"""


def link_to(game: Game, *, moves: bool = True) -> str:
    """The query that opens a game's position."""
    view = game.view()
    rules = {name: "unlimited" if value is None else value for name, value in view["rules"].items()}
    fields = {"game": view["game"], "cards": game.cards.replace(" ", ""), **rules}
    if moves and game.history:
        fields["moves"] = ",".join(game.history)
    return "?" + "&".join(f"{name}={value}" for name, value in fields.items())


def face_up_cards(game: Game) -> dict[str, list[str]]:
    piles = {
        pile["name"]: [piece["card"] for piece in pile["pieces"] if "card" in piece]
        for pile in game.view()["piles"]
    }
    return {name: cards for name, cards in piles.items() if cards}


def selectors_for(names: Iterable[str]) -> list[str]:
    return [_selector_for(name) for name in names]


def _selector_for(name: str) -> str:
    """A pile or a button ("t3"), a card ("7c"), or the last such card in a pile ("7c in t3")."""
    card, _, pile = name.partition(" in ")
    if pile:
        return f':nth-last-child(1 of [data-card="{card}"][data-in="{pile}"])'
    if name[0].islower():
        return f':is([data-pile="{name}"], [data-button="{name}"])'
    return f'[data-card="{name}"]'


class Player:
    def __init__(self, page: Page, address: str) -> None:
        self.page = page
        self.address = address

    def open(self, query: str = "") -> None:
        self.page.goto(self.address + query, wait_until="commit")
        self.wait_for_status()

    def reload(self) -> None:
        self.page.reload(wait_until="commit")
        self.wait_for_status()

    def wait_for_status(self, status: str | None = None) -> None:
        self.page.wait_for_selector(f"[data-status={status}]" if status else "[data-status]")
        self.wait_for_answer()

    def wait_for_answer(self) -> None:
        board = ":is(.practice, body:not(:has(.practice))) .live"
        self.page.wait_for_selector(f"{board}:not([aria-busy=true])")

    def button(self, name: str) -> Locator:
        """In the open screen if there is one. A panel may repeat a button of the toolbar."""
        # One selector, so that the choice is made afresh each time that the locator is tried.
        within = self.page.locator("dialog[open], body:not(:has(dialog))")
        return within.get_by_role("button", name=name, exact=True).first

    def new_game(self) -> None:
        """Waits for the deal, which may still have to be proved."""
        before = self.page.evaluate("history.state.game")
        self.button("New game").click()
        self.page.wait_for_function("(before) => history.state.game !== before", arg=before)

    def open_screen(self, name: str) -> None:
        self.button("Menu").click()
        self.page.locator("dialog").get_by_role("button", name=name, exact=True).click()

    def figure(self, name: str) -> Locator:
        """Score, Moves, Time or Best."""
        return self.page.locator(f"header dt:text-is('{name}') + dd")

    def face_up_cards(self) -> dict[str, list[str]]:
        cards: dict[str, list[str]] = self.page.evaluate(FACE_UP_CARDS)
        return cards

    def points(self, *names: str) -> list[Point]:
        """Where to touch each of some cards ("7c") and piles ("t3")."""
        return [(x, y) for x, y in self.page.evaluate(POINTS, selectors_for(names))]

    def tap(self, *names: str) -> None:
        # A button may show only once the card before it has been touched.
        for name in names:
            self.page.touchscreen.tap(*self.points(name)[0])
            self.wait_for_answer()

    def click(self, *names: str) -> None:
        for name in names:
            self.page.mouse.click(*self.points(name)[0])

    def drag(self, *names: str) -> None:
        """From the first to the last. One alone is clicked."""
        points = self.points(*names)
        self.page.mouse.move(*points[0])
        self.page.mouse.down()
        if len(points) > 1:
            self.page.mouse.move(*points[-1], steps=2)
        self.page.mouse.up()

    def play_quickly(self, game: Game, moves: list[str]) -> None:
        """By clicks made within the page, where how the moves are made doesn't matter."""
        self.page.evaluate(CLICK_EACH, selectors_to_play(game, moves))

    def play(self, game: Game, moves: list[str], how: str = "click") -> None:
        """Makes each move on the page by `tap`, `click` or `drag`, and in `game` beside it."""
        for move in moves:
            getattr(self, how)(*touches(game, move, dragging=how == "drag"))
            self.pause()
            game.play(move)
            if "sheet" in game.view():
                self.wait_for_opponents()

    def play_ends(self, game: Game, moves: list[str], how: str) -> None:
        """Makes the first and the last few moves by `how`, and those between quickly."""
        self.play(game, moves[:6], how)
        self.play_quickly(game, moves[6:-3])
        self.play(game, moves[-3:], how)

    def pause(self) -> None:
        """Stands in for a person's pause, after which no tap is the second of a double tap."""
        self.page.evaluate("dispatchEvent(new KeyboardEvent('keydown', { key: 'Shift' }))")

    def wait_for_opponents(self) -> None:
        self.page.wait_for_function(IS_OUR_TURN)


def selectors_to_play(game: Game, moves: list[str]) -> list[str]:
    """What to click for some moves, which are made in `game` meanwhile."""
    selectors = []
    for move in moves:
        selectors += selectors_for(touches(game, move))
        game.play(move)
    return selectors


def touches(game: Game, move: str, *, dragging: bool = False) -> list[str]:
    """The cards and piles that are touched to make a move."""
    view: dict[str, Any] = game.view()
    faces = game.cards.split()
    # A face may repeat, or read like the name of a pile.
    is_unclear = len(set(faces)) < len(faces) or faces[0][0].islower()
    cards = {
        piece["id"]: piece.get("card", "") + (f" in {pile['name']}" if is_unclear else "")
        for pile in view["piles"]
        for piece in pile["pieces"]
    }
    picks = next(each["picks"] for each in view["moves"] if each["move"] == move)
    names = [pick if isinstance(pick, str) else cards[pick] for pick in picks]
    # A card that climbs has only one place, and a tap is the whole of its move.
    climbs = names == [move, "w"] and "sheet" not in view
    return names[:1] if climbs and not dragging else names
