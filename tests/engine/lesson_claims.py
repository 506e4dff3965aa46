"""What each sentence of a lesson claims, as a test of the cards."""

from itertools import pairwise

from solitaire.engine.cards import RANK
from solitaire.engine.games.gin_rummy.melds import arranged, least_deadwood
from solitaire.engine.games.hearts.rules import HEIGHT, points_in
from solitaire.engine.games.mahjong.tiles import KIND


class Told:
    """A sentence, and the moves that it is said of."""

    def __init__(self, game, before, moves, message):
        self.game, self.before, self.moves, self.message = game, before, moves, message
        self.states = [before]
        for move in moves:
            self.states.append(game.play(self.states[-1], move))
        self.after = self.states[-1]
        self.count = message.get("count")

    def __getattr__(self, name):
        """The id of the piece that a value names. The player must be able to tell which it is."""
        face, _, where = self.message[name].partition("@")
        for state in (self.before, self.after):
            piles = [pile for pile in self.piles(state) if where in ("", pile["name"])]
            found = [p["id"] for pile in piles for p in pile["pieces"] if p.get("card") == face]
            if found:
                assert len(found) == 1, f"There are several of {face}"
                return found[0]
        raise AssertionError(f"The player can't see {face}")

    @property
    def legal(self):
        return {move["move"]: move["picks"] for move in self.game.view(self.before)["moves"]}

    @property
    def moved(self):
        return self.legal[self.moves[0]][0]

    def face(self, name):
        return self.message[name].partition("@")[0]

    def piles(self, state):
        return self.game.view(state)["piles"]


def pile_of(state, piece):
    return state.locate(piece)[0]


def is_top(state, piece):
    return state.locate(piece)[1] == 1


def under(state, piece):
    pile, depth = state.locate(piece)
    return state.ids[pile][-depth - 1] if depth < len(state.ids[pile]) else None


def hidden_under(state, piece):
    """If it lies right on them."""
    pile, depth = state.locate(piece)
    return state.hidden.get(pile, 0) * (len(state.ids[pile]) - depth == state.hidden.get(pile))


def hidden(state):
    return sum(state.hidden.values())


def moves_of(state, piece):
    moves = state.layout.moves(state)
    return [move for move in moves if state.ids[move.source][-move.count] == piece]


def builds_of(state, piece):
    return [m for m in moves_of(state, piece) if m.target[0] == "t" and state.cards[m.target]]


def fits_on(state, piece):
    moves = state.layout.moves(state)
    return [move for move in moves if state.ids[move.target][-1:] == (piece,)]


def is_open(state, piece):
    pile, depth = state.locate(piece)
    return depth == 1 and state.layout.kind[pile].free(state, pile) > 0


def free_cells(state):
    return sum(not state.cards[pile] for pile in state.layout.named("c"))


def gaps(state):
    return state.columns().count(())


def joins(state):
    """How many cards lie on the next of their own suit."""
    runs = [state.face_up(pile) for pile in state.hidden]
    pairs = [pair for run in runs for pair in pairwise(run)]
    return sum(low[1] == high[1] and RANK[low] + 1 == RANK[high] for high, low in pairs)


def stays(c):
    if hasattr(c.before, "hand"):
        return c.face("card") in hand(c.after)
    return c.before.locate(c.card)[0] == c.after.locate(c.card)[0]


def is_taken(c):
    was_open = c.onto in [c.before.ids[move.target][-1] for move in builds_of(c.before, c.card)]
    return was_open and not is_top(c.after, c.onto) and not builds_of(c.after, c.card)


def longest_run(c, state):
    sequels = [move.written() for move in state.layout.moves(state)]
    return max([1 + longest_run(c, c.game.play(state, move)) for move in sequels], default=0)


def run_goes(c):
    seen = {piece.get("card") for pile in c.piles(c.before) for piece in pile["pieces"]}
    return len(c.moves) == c.count == longest_run(c, c.before) and seen >= set(c.moves)


def run_ends(c):
    is_best = c.count == 1 + longest_run(c, c.states[1]) == len(c.moves)
    return is_best and c.count < longest_run(c, c.before) and c.moves[-1] == c.face("card")


def deeper(c):
    dug = c.moves[0].partition("-")[0]
    rivals = [move.source for move in fits_on(c.before, under(c.after, c.moved))]
    depths = sorted(c.before.hidden[pile] for pile in rivals)
    return depths == [c.message["fewer"], c.count] and c.before.hidden[dug] == c.count


def twin_blocked(c):
    was_hidden = c.before.locate(c.card)[1] > len(c.before.face_up(pile_of(c.before, c.card)))
    place = c.after.cards[pile_of(c.after, c.other)][-c.after.locate(c.other)[1] - 1]
    would_fit = c.face("card") in c.after.layout.columns.builders[place]
    return was_hidden and would_fit and is_top(c.after, c.card) and not moves_of(c.after, c.card)


def run_too_long(c):
    pile, depth = c.after.locate(c.card)
    run, on = c.after.cards[pile][-depth:], c.after.layout.columns.builders
    cards = (c.face("onto"), *run)
    is_run = all(low in on[high] for high, low in zip(cards, run, strict=False))
    is_barred = is_top(c.after, c.onto) and not moves_of(c.after, c.card)
    return is_run and is_barred and not gaps(c.after)


def odds(c):
    rank, left = HEIGHT[c.before.seen[-1]], c.before.cards[len(c.before.seen) :]
    higher, lower = (sum(sign * (HEIGHT[card] - rank) > 0 for card in left) for sign in (1, -1))
    return (higher, lower) == (c.message["higher"], c.message["lower"])


def three_free(c):
    state = c.before
    alike = [place for place in state.free if KIND[state.tiles[place]] == KIND[c.face("card")]]
    return len(alike) == 3 and c.card not in state.free


def hand(state):
    return state.hand.held[0]


def makes_a_meld(c):
    melds = arranged((*hand(c.before), c.face("card"))).melds
    return c.face("card") not in hand(c.after) and any(c.face("card") in meld for meld in melds)


def deadwood_without(c, card):
    return least_deadwood(tuple(each for each in hand(c.before) if each != card))


def least_by_discard(c):
    return min(deadwood_without(c, card) for card in hand(c.before))


# Of a move, and any that are shown after it.
CLAIMS = {
    "lesson-left": stays,
    "lesson-left-apart": lambda c: (
        under(c.after, c.card) != c.onto and pile_of(c.after, c.card)[0] != "f"
    ),
    "lesson-left-out": lambda c: pile_of(c.after, c.card)[0] != "f",
    "lesson-left-stock": lambda c: c.before.cards["s"] == c.after.cards["s"] or "+" in c.moves[0],
    "lesson-left-covered": lambda c: not is_open(c.after, c.card) and stays(c),
    "lesson-left-in-cell": lambda c: pile_of(c.after, c.card)[0] == "c",
    "lesson-left-hidden": lambda c: (
        hidden_under(c.after, c.card) == c.count and hidden(c.after) == hidden(c.before)
    ),
    "lesson-left-no-gap": lambda c: not gaps(c.after),
    "lesson-dead-end": lambda c: c.moves == [c.face("card")] and not c.game.moves(c.after),
    "lesson-partner-gone": lambda c: (
        pile_of(c.after, c.onto) == "f"
        and not any(c.face("card") in move for move in c.game.moves(c.after))
        and not is_open(c.after, c.other)
    ),
    "lesson-left-gap": lambda c: gaps(c.after) and "deal" not in c.game.moves(c.after),
    "lesson-taken-hidden": lambda c: is_taken(c) and hidden_under(c.after, c.card) == c.count,
    "lesson-taken-covered": lambda c: is_taken(c) and under(c.after, c.card) == c.other,
    "lesson-taken-cell": lambda c: is_taken(c) and pile_of(c.after, c.card)[0] == "c",
    "lesson-turned": lambda c: hidden(c.after) < hidden(c.before),
    "lesson-cost-a-cell": lambda c: free_cells(c.after) == c.count == free_cells(c.before) - 1,
    "lesson-mixed": lambda c: under(c.after, c.card) == c.other and not moves_of(c.after, c.other),
    "lesson-run-goes": run_goes,
    "lesson-run-ends": run_ends,
    "lesson-deeper": deeper,
    "lesson-column-taken": lambda c: (
        not gaps(c.after)
        and not moves_of(c.after, c.card)
        and hidden_under(c.after, c.card) == c.count
    ),
    "lesson-twin-blocked": twin_blocked,
    "lesson-twin-fits": lambda c: pile_of(c.after, c.card) != pile_of(c.states[-2], c.card),
    "lesson-buried-for-good": lambda c: (
        stays(c) and not is_top(c.after, c.card) and c.after.layout.rules["recycles"] == 0
    ),
    "lesson-recycle-spent": lambda c: (
        c.after.locate(c.card) == ("s", c.count)
        and c.after.layout.stock.recycles_left(c.after) == 0
    ),
    "lesson-frees-next": lambda c: not is_top(c.before, c.card) and not stays(c),
    "lesson-freed": lambda c: not is_top(c.before, c.card) and pile_of(c.after, c.card)[0] == "f",
    "lesson-cell-back": lambda c: free_cells(c.after) == free_cells(c.states[-2]) + 1,
    "lesson-cells-full": lambda c: (
        not free_cells(c.after) and not any(move[0] == "c" for move in c.game.moves(c.after))
    ),
    "lesson-run-moves": lambda c: (
        gaps(c.states[1]) and c.moves[1].endswith(f"x{c.count}") and c.moves[1] not in c.legal
    ),
    "lesson-run-too-long": run_too_long,
    "lesson-home-too-soon": lambda c: (
        pile_of(c.after, c.onto)[0] == "f"
        and pile_of(c.after, c.card)[0] == "c"
        and builds_of(c.before, c.card)
        and not moves_of(c.after, c.card)
    ),
    "lesson-move-as-one": lambda c: "x" in c.moves[1] and hidden(c.after) < hidden(c.states[1]),
    "lesson-pinned": lambda c: (
        c.face("card")[1] != c.face("other")[1]
        and under(c.after, c.card) == c.other
        and hidden_under(c.after, c.other)
        and not moves_of(c.after, c.other)
    ),
    "lesson-joined": lambda c: joins(c.after) == joins(c.before) + 1 and not stays(c),
    "lesson-dealt-apart": lambda c: not moves_of(c.after, c.card) and not is_top(c.after, c.onto),
    "lesson-runs-whole": lambda c: (
        joins(c.after) >= joins(c.before) and "deal" in c.game.moves(c.after)
    ),
    "lesson-parted": lambda c: (
        under(c.before, c.card) == c.onto
        and joins(c.states[1]) < joins(c.before)
        and not (is_top(c.after, c.card) or is_top(c.after, c.onto))
    ),
    "lesson-left-tiles": lambda c: c.after.tiles[c.card] or c.after.tiles[c.onto],
    "lesson-still-blocked": lambda c: c.after.tiles[c.card] and c.card not in c.after.free,
    "lesson-left-peg": lambda c: c.after.pegs[c.face("card")] == c.card,
    "lesson-stranded": lambda c: len(c.after.pegs) == c.count > 1 and not c.game.moves(c.after),
    "lesson-odds": odds,
    "lesson-left-pass": lambda c: (
        {c.face("card"), c.face("onto"), c.face("other")} & {*hand(c.after)}
    ),
    "lesson-took-points": lambda c: (
        c.after.hand.points[0] - c.before.hand.points[0]
        == c.count
        == points_in(c.before.hand.trick)
    ),
    "lesson-kept-queen": lambda c: c.face("card") == "Qs" and "Qs" in hand(c.after),
    "lesson-left-meld": makes_a_meld,
    "lesson-more-deadwood": lambda c: (
        deadwood_without(c, c.face("card")) == c.count < least_deadwood(hand(c.after))
    ),
    "lesson-no-knock": lambda c: not c.after.hand.outcome and least_by_discard(c) == c.count <= 10,
    "lesson-may-not-fit": lambda c: hand(c.after) == (c.face("card"),) and c.face("card")[0] != "8",
}

# What a question says of the position, and asks of a right move.
GOALS = {
    "lesson-build": lambda c: under(c.after, c.card) == c.onto,
    "lesson-pair": lambda c: pile_of(c.after, c.card) == pile_of(c.after, c.onto) == "f",
    "lesson-play": lambda c: c.moved == c.card,
    "lesson-send-home": lambda c: pile_of(c.after, c.card)[0] == "f",
    "lesson-tap-stock": lambda c: c.moves[0] in ("draw", "deal"),
    "lesson-draw": lambda c: c.moves[0] == "draw",
    "lesson-turn": lambda c: hidden(c.after) < hidden(c.before),
    "lesson-uncover": lambda c: not is_open(c.before, c.card) and is_open(c.after, c.card),
    "lesson-uncover-no-cell": lambda c: (
        is_open(c.after, c.card) and free_cells(c.after) == free_cells(c.before)
    ),
    "lesson-join": lambda c: c.moved == c.card and joins(c.after) > joins(c.before),
    "lesson-complete": lambda c: c.game.midway(c.before, c.moves[0]),
    "lesson-longer-run": lambda c: len(c.before.layout.moves(c.before)) == 2,
    "lesson-go-on": lambda c: len(c.legal) == 2 and c.game.moves(c.after),
    "lesson-two-fit": lambda c: len(fits_on(c.before, c.onto)) == 2,
    "lesson-two-kings": lambda c: (
        len([m for m in c.before.layout.moves(c.before) if m.card[0] == "K"]) == 2
    ),
    "lesson-play-or-draw": lambda c: pile_of(c.before, c.card) == "w" and fits_on(c.before, c.onto),
    "lesson-make-a-place": lambda c: not moves_of(c.before, c.card) and moves_of(c.after, c.card),
    "lesson-best-move": lambda c: c.moves[0].startswith("w-"),
    "lesson-last-cell": lambda c: free_cells(c.before) == 1,
    "lesson-better-than-home": lambda c: any(m.goes_home for m in moves_of(c.before, c.card)),
    "lesson-two-places": lambda c: len(moves_of(c.before, c.card)) == 2,
    "lesson-before-deal": lambda c: joins(c.after) > joins(c.before),
    "lesson-fill": lambda c: not gaps(c.after) and joins(c.after) >= joins(c.before),
    "lesson-match": lambda c: not (c.after.tiles[c.card] or c.after.tiles[c.onto]),
    "lesson-three-free": lambda c: three_free(c) and c.card in c.after.free,
    "lesson-jump": lambda c: c.before.board.centre in c.after.pegs,
    "lesson-find-jump": lambda c: len(c.before.pegs) <= 5,
    "lesson-call": lambda c: c.before.seen[-1] == c.face("card") and not c.after.wrong,
    "lesson-pass": lambda c: {*c.moves[0].split("+")} == {*map(c.face, ("card", "onto", "other"))},
    "lesson-duck": lambda c: c.after.hand.points[0] == c.before.hand.points[0],
    "lesson-shed": lambda c: c.moves[0] == "Qs" and c.before.hand.trick[0][1] != "s",
    "lesson-take": lambda c: c.face("card") in hand(c.after),
    "lesson-discard": lambda c: least_deadwood(hand(c.after)) == least_by_discard(c),
    "lesson-knock": lambda c: (
        c.moves[0] == "knock-" + c.face("card") and c.after.hand.outcome.points[0]
    ),
    "lesson-sure-out": lambda c: [card[0] for card in hand(c.after)] == ["8"],
}


def check_step(game, state, step):
    """Every legal move is answered truly."""
    empty = [pile["name"] for pile in game.view(state)["piles"] if not pile["pieces"]]

    def alike(move):
        source, _, rest = move.partition("-")
        target, _, count = rest.partition("x")
        return (source, target[0], count) if target in empty and target[0] in "ct" else move

    listed = {alike(each.move): each for each in step.right + step.wrong}
    assert len(listed) == len(step.right + step.wrong)
    for outcome in step.right:
        asked = Told(game, state, [outcome.move], step.ask)
        assert GOALS[step.ask["$"]](asked), (outcome.move, step.ask)
    others = [([move], step.missed) for move in game.moves(state) if alike(move) not in listed]
    for moves, words in others + [
        ([each.move, *each.line], each.words) for each in listed.values()
    ]:
        assert not words or CLAIMS[words["$"]](Told(game, state, moves, words)), (moves, words)
