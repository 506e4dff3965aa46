"""What each reason claims, in the patiences. A card that is None is any that hasn't been seen."""

import re
from functools import cached_property
from itertools import takewhile

from claims import DRAWS, Step, claims_of, rule

from solitaire.engine.cards import RANK
from solitaire.engine.games.pyramid.outlook import stranded_card


class CardStep(Step):
    """`piece` is the card that was picked up, `onto` what it was put on, `under` what it left."""

    def __init__(self, game, before, move, advice):
        super().__init__(game, before, move, advice)
        self.source = self.target = ""
        self.piece = self.onto = self.under = None
        if parts := re.fullmatch(r"(\w+)-([a-z]\d*)(?:x(\d+))?", move):
            self.source, self.target, self.count = parts[1], parts[2], int(parts[3] or 1)
        elif move in RANK and game.name != "pyramid":
            self.source, self.target, self.count = pile_of(before, move), "w", 1
        if self.source:
            lifted = before.ids[self.source]
            self.piece, self.under = lifted[-self.count], last(lifted[: -self.count])
            self.onto = last(before.ids.get(self.target, ()))

    @cached_property
    def faces(self):
        cards, ids = self.before.cards, self.before.ids
        return {piece: card for pile in ids for piece, card in zip(ids[pile], cards[pile])}  # noqa: B905

    @cached_property
    def unseen(self):
        return {
            piece for pile, count in self.before.unseen() for piece in self.before.ids[pile][:count]
        }

    def is_(self, piece, card):
        return piece is not None and card == (None if piece in self.unseen else self.faces[piece])

    def next_use(self, piece):
        """The first of the next few moves that lifts this card, or puts another on it."""
        for step in self.soon:
            is_dealt_on = step.move in (*DRAWS, "deal") and piece in self.after.ids.get("w", ())
            if piece in (step.piece, step.onto) or is_dealt_on or step.move == "deal":
                return step
        raise StopIteration

    @property
    def goes_home(self):
        return self.target == "f"

    @property
    def empties(self):
        return self.source[:1] == "t" and self.under is None

    @property
    def fills(self):
        return self.target[:1] == "t" and self.onto is None

    @property
    def turns(self):
        return self.source not in ("w", "") and face_down(self.after) < face_down(self.before)

    @property
    def completes(self):
        return not self.goes_home and at_home(self.after) >= at_home(self.before) + 13


def last(pieces):
    return pieces[-1] if pieces else None


def pile_of(position, card):
    return next(pile for pile, cards in position.cards.items() if card in cards)


def face_down(position):
    return sum(count for pile, count in position.unseen() if pile[0] in "tp")


def at_home(position):
    return sum(len(cards) for pile, cards in position.cards.items() if pile[0] == "f")


def free_cards(position):
    layout = position.layout
    piles = [pile for pile in layout.sources if pile[0] in "tp"]
    return {position.top(pile) for pile in piles if layout.kind[pile].free(position, pile)}


def opened(step):
    return free_cards(step.after) - free_cards(step.before)


def run_in_suit(position, piece):
    pile, depth = position.locate(piece)
    cards = position.face_up(pile)
    place = len(cards) - depth
    fits = [(RANK[card] + at, card[1]) for at, card in enumerate(cards)]
    sides = fits[place:], fits[:place][::-1]
    return sum(len(list(takewhile(fits[place].__eq__, side))) for side in sides)


def draws_from(step):
    """The run of draws that begins here, and the step after it."""
    steps = [step, *step.later]
    run = list(takewhile(lambda each: each.move in DRAWS, steps))
    return run, steps[len(run)]


def is_told(run, draws, recycled):
    moves = [each.move for each in run]
    told = moves.count("draw") if len(moves) > 1 else None
    return (draws, recycled) == (told, "recycle" in moves)


# What the move does by itself.

rule("turns-a-card")(lambda step: step.turns)
rule("gets-a-card-home")(lambda step: step.goes_home)
rule("clears-a-card")(lambda step: step.target == "w")
rule("clears-the-table", "pyramid-clears")(lambda step: step.wins)
rule("finishes-a-run")(lambda step: step.completes)
rule("plays-the-waste")(lambda step: step.source == "w")
rule("plays-the-reserve")(lambda step: len(step.after.ids["r"]) < len(step.before.ids["r"]))
rule("frees-a-cell")(lambda step: step.source[0] == "c" != step.target[0])
rule("must-deal")(lambda step: step.move == "deal")
rule("all-that-is-left")(lambda step: step.onto is None and not step.goes_home)


@rule("empties-a-column", "klondike-frees")
def _(step):
    return step.empties and not step.fills and not step.after.ids[step.source]


@rule("is-safe")
def _(step):
    home = [card for pile, cards in step.after.cards.items() if pile[0] == "f" for card in cards]
    decks = len(step.faces) // 52
    children = step.before.layout.columns.builders[step.faces[step.piece]]
    return step.goes_home and all(home.count(card) == decks or card[0] == "A" for card in children)


@rule("uncovers")
def _(step, card):
    if isinstance(card, list):
        return set(card) == opened(step)
    return card in opened(step) if step.target == "w" else step.is_(step.under, card)


@rule("digs-for")
def _(step, card):
    return card in step.after.face_up(step.source)


@rule("deals-cards")
def _(step, left):
    return step.move == "deal" and (left == 1) == (not step.after.ids["s"])


@rule("shows-a-card", "shows-more")
def _(step):
    run = takewhile(lambda each: each.move in (*DRAWS, "deal"), [step, *step.later])
    return any(each.after.unseen() != step.before.unseen() for each in run)


@rule("completes-a-run")
def _(step, suit):
    def aces(position):
        return sum(
            cards.count("A" + suit) for pile, cards in position.cards.items() if pile[0] == "f"
        )

    return step.completes and aces(step.after) > aces(step.before)


@rule("makes-a-run")
def _(step, count, suit):
    is_of_it = step.faces[step.piece][1] == suit
    return (
        is_of_it
        and run_in_suit(step.before, step.piece) < run_in_suit(step.after, step.piece) == count
    )


@rule("longer-run")
def _(step):
    return step.completes or run_in_suit(step.after, step.piece) > run_in_suit(
        step.before, step.piece
    )


@rule("klondike-shifts-stock")
def _(step):
    stock, card = step.before.layout.stock, step.faces[step.piece]
    is_changed = set(stock.coming(step.before)) - {card} != set(stock.coming(step.after))
    return step.source == "w" and stock.recycles_left(step.after) != 0 and is_changed


# What is to follow.


def dug_out(step, digs):
    """The later moves that lift a card from the same pile or put one on it, while it is dug."""
    if not digs:
        return [(step.under, step.next_use(step.under))]
    pile = step.after.ids[step.source]
    return [
        (each.piece if each.source == step.source else each.onto, each)
        for each in until_covered(step)
        if {each.piece, each.onto} & set(pile[:-1])
    ]


def until_covered(step):
    """The next few moves, as far as the first that puts a card on the pile which this one left."""
    for each in step.soon:
        yield each
        if each.target == step.source or each.move == "deal":
            return


@rule("uncovers-for-home")
def _(step, digs, card):
    uses = dug_out(step, digs)
    return any(step.is_(dug, card) and use.piece == dug and use.goes_home for dug, use in uses)


@rule("uncovers-a-place")
def _(step, digs, card, other):
    return any(
        step.is_(dug, card)
        and use.onto == dug
        and step.is_(use.piece, other)
        and use.piece != step.piece
        for dug, use in dug_out(step, digs)
    )


@rule("uncovers-to-build", "frees-for-card")
def _(step, card, onto, digs=False):
    uses = dug_out(step, digs)
    return any(
        use.piece == dug and step.is_(dug, card) and step.is_(use.onto, onto) for dug, use in uses
    )


@rule("frees-for-column")
def _(step, card):
    use = step.next_use(step.under)
    return step.is_(step.under, card) and use.piece == step.under and use.fills


@rule("klondike-uncovers-to-play")
def _(step, card):
    return step.is_(step.under, card) and step.next_use(step.under).piece == step.under


@rule("empties-for")
def _(step, card):
    heir = next(each for each in step.soon if each.target == step.source)
    return step.empties and heir.fills and step.is_(heir.piece, card)


@rule("klondike-frees-for")
def _(step, king):
    heir = next(each for each in step.soon if each.target == step.source)
    return step.empties and (king is None or step.is_(heir.piece, king))


@rule("helps-to-empty", "helps-to-empty-column")
def _(step, column=None):
    is_named = column is None or step.source == f"t{column}"
    return is_named and any(
        each.empties and each.source == step.source for each in until_covered(step)
    )


@rule("digs-for-hidden")
def _(step, column):
    turns = [each.source for each in until_covered(step) if each.turns]
    return step.source == f"t{column}" and step.source in turns


@rule("makes-a-place")
def _(step, card, cell):
    use = step.next_use(step.piece)
    return cell == (step.source[0] == "c") and use.onto == step.piece and step.is_(use.piece, card)


@rule("klondike-brings-back")
def _(step, card, other):
    use = step.next_use(step.piece)
    is_built_on = use.onto == step.piece and step.is_(use.piece, other)
    return step.source[0] == "f" and step.is_(step.piece, card) and is_built_on


def could_go_home(step, pile):
    return f"{pile}-f" in step.game.moves(step.before)


@rule("klondike-keeps")
def _(step, card, other):
    use = step.next_use(step.piece)
    is_built_on = use.onto == step.piece and step.is_(use.piece, other)
    return could_go_home(step, step.source) and step.is_(step.piece, card) and is_built_on


@rule("keep-to-build")
def _(step, card, other):
    tops = [ids[-1] for pile, ids in step.before.ids.items() if ids and could_go_home(step, pile)]
    uses = [
        step if step.onto == top else step.next_use(top)
        for top in tops
        if step.is_(top, card) and any(top == each.onto for each in [step, *step.soon])
    ]
    return any(use.onto in tops and step.is_(use.piece, other) for use in uses)


@rule("lets-follow")
def _(step, card, cell):
    def is_on_it(each):
        return any(ids[-2:] == (step.piece, each.piece) for ids in each.after.ids.values())

    heirs = [each for each in step.soon if each.goes_home and is_on_it(each)]
    return step.goes_home and cell == (step.source[0] == "c") and step.is_(heirs[0].piece, card)


@rule("brings-up")
def _(step, card, draws, recycled):
    run = draws_from(step)[0]
    then = run[-1].next_use(run[-1].after.ids["w"][-1])
    return is_told(run, draws, recycled) and then.source == "w" and step.is_(then.piece, card)


@rule("leads-to-a-play")
def _(step):
    then = draws_from(step)[1]
    return step.move in DRAWS and any(each.source == "w" for each in [then, *then.soon])


@rule("fills-for-deal")
def _(step):
    rest = list(takewhile(lambda each: each.fills, step.later))
    must = "deal" not in step.game.moves(step.before)
    return must and step.fills and step.later[len(rest)].move == "deal"


@rule("allows-a-deal")
def _(step):
    return step.fills and not step.empties and "deal" not in step.game.moves(step.before)


@rule("arranges-for-deal")
def _(step, moves):
    return [each.move for each in step.later].index("deal") == moves - 1


def helped(step, moves):
    """The move of that number, if a chain of moves that share piles leads back to this one."""
    *between, goal = step.later[: moves - 1]

    def piles(each):
        return {each.source, each.target + each.faces[each.piece][1] * each.goes_home}

    needed = piles(goal)
    for each in reversed(between):
        needed |= piles(each) if each.source and piles(each) & needed else set()
    if len(between) != moves - 2 or not piles(step) & needed:
        raise StopIteration
    return goal


rule("towards-a-run")(lambda step, moves: helped(step, moves).completes)


@rule("towards-a-turn")
def _(step, column, moves):
    goal = helped(step, moves)
    return goal.turns and goal.source == f"t{column}"


@rule("towards-a-gap")
def _(step, column, moves):
    goal = helped(step, moves)
    return goal.empties and goal.source == f"t{column}"


@rule("towards-home")
def _(step, card, moves):
    goal = helped(step, moves)
    return goal.goes_home and step.is_(goal.piece, card)


def the_way(step):
    """An ordinary hint's way may be long, but it stops for nothing but a gain or a draw."""
    asides = ("is-safe", "klondike-frees", "klondike-frees-for", claims_of(step)[0]["$"])
    yield from step.soon
    for each in [step, *step.later]:
        yield each
        if each.advice and each.move not in DRAWS and claims_of(each)[0]["$"] not in asides:
            return


rule("klondike-towards-turn")(lambda step: any(each.turns for each in the_way(step)))
rule("klondike-towards-waste")(lambda step: any(each.source == "w" for each in the_way(step)))


@rule("klondike-more-home")
def _(step):
    return any(at_home(each.after) > at_home(step.before) for each in [step, *step.soon])


@rule("first-step", "first-step-to-a-run")
def _(step):
    def uncovers(each):
        builders = each.before.layout.columns.builders
        return each.under is None or each.faces[each.piece] not in builders[each.faces[each.under]]

    moves = [each for each in step.soon if each.source]
    return any(each.turns or each.completes or each.goes_home or uncovers(each) for each in moves)


# Where cards climb.


def run_from(step):
    """As far as the player can see."""
    steps = takewhile(lambda each: each.source and each.piece not in step.unseen, step.later)
    return [step, *steps]


@rule("starts-a-run")
def _(step, count):
    is_first = step.onto not in step.before.ids["w"][1:] or step.onto > step.before.ids["w"][0]
    return is_first and len(run_from(step)) >= count > 1


rule("carries-on-the-run")(lambda step, count: len(run_from(step)) > count > 0)
rule("leads-to")(lambda step, card: step.next.move == card)
rule("keep-for-later")(
    lambda step, card: card in step.game.moves(step.before) and card != step.move
)


@rule("brings-up-a-place")
def _(step, card, draws):
    run, then = draws_from(step)
    return is_told(run, draws, recycled=False) and then.move == card


@rule("uncovers-to-climb")
def _(step, card, moves):
    return card in opened(step) and step.later[moves - 1].move == card


# Pyramid.


def taken(step):
    return [] if step.move in DRAWS else step.move.split("+")


def is_paired_soon(step, card, partner):
    return any(set(taken(each)) == {card, partner} for each in step.soon)


def in_pyramid(step, card):
    return pile_of(step.before, card)[0] == "p"


rule("pyramid-king-is-safe")(lambda step: RANK.get(step.move) == 13)
rule("pyramid-thins")(
    lambda step: {pile_of(step.before, card) for card in taken(step)} == {"s", "w"}
)
rule("pyramid-leads-to-pair")(lambda step: step.move in DRAWS and taken(draws_from(step)[1]))


@rule("pyramid-leads-to-buried")
def _(step):
    buried = step.before.cards["w"][:-1] + step.before.cards["s"]
    return any(card in buried for each in step.soon for card in taken(each))


@rule("pyramid-helps-uncover")
def _(step, card):
    covers = step.before.layout.kind["p1"].covers[pile_of(step.before, card)]
    counts = [sum(len(each.ids[pile]) for pile in covers) for each in (step.before, step.after)]
    return counts == [2, 1]


@rule("pyramid-digs-out")
def _(step, card, partner):
    is_dug = step.before.top("w") != card == step.after.top("w")
    return is_dug and is_paired_soon(step, card, partner)


@rule("pyramid-keep")
def _(step, card, partner):
    could_go = any(card in move for move in step.game.moves(step.before))
    return could_go and is_paired_soon(step, card, partner)


@rule("pyramid-leave")
def _(step, cards, stranded):
    after = step.game.play(step.before, "+".join(cards))
    return set(cards) != set(taken(step)) and stranded_card(after, RANK[stranded]) == stranded


@rule("pyramid-brings-up")
def _(step, what, cards, waiting, draws, recycled):
    run, then = draws_from(step)
    coming = [card for card in taken(then) if not in_pyramid(step, card)]
    is_named = cards == coming if what == "cards" else not cards
    rest = [card for card in taken(then) if card not in coming]
    return is_told(run, draws, recycled) and coming and is_named and last(rest) == waiting
