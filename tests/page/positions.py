"""Deals arranged by hand, so that a test starts a move or two from what it checks."""

from collections import Counter

import solitaire

DECK = [rank + suit for rank in "A23456789TJQK" for suit in "cdhs"]
KING_TO_ACE = ["Ks", "Qh", "Js", "Th", "9s", "8h", "7s", "6h", "5s", "4h", "3s", "2h", "As"]


def arranged(columns, stock="", moves="", **rules):
    """Each column's last cards, as in "Ah, 5c 6d", and the stock's first. High cards fill in."""
    ends = [column.split() for column in columns.split(",")]
    ends += [[]] * (7 - len(ends))
    named = {card for cards in [*ends, stock.split()] for card in cards}
    spare = [card for card in DECK if card not in named]
    cards = []
    for height, end in enumerate(ends, 1):
        cards += [spare.pop() for _ in range(height - len(end))] + end
    game = solitaire.new("klondike", cards=" ".join(cards + stock.split() + spare), **rules)
    for move in moves.split():
        game.play(move)
    return game


def everyday(**rules):
    """The ace can go home, and the black seven fits both red eights, but not the queen between."""
    return arranged("7s, Ah, 8h, Qc, 8d, 2h, 6d", **rules)


def tallest_column():
    """Six cards face down under a run from king to ace, and three tens fanned on the waste."""
    threes = [KING_TO_ACE[first : first + 3][::-1] for first in (1, 4, 7, 10)]
    stock = " ".join(card for three in threes for card in three) + " Tc Td Ts"
    moves = "draw w-t7 w-t7 w-t7 " * 4 + "draw"
    return arranged(",,,,,, Ks", stock, moves, draw=3, recycles=2)


def tall_freecell_column():
    """Column 1 is dealt a king, and takes the whole run from the tops of columns 2 to 4."""
    run = ["Qh", "Js", "Th", "9s", "8h", "7s", "6h", "5s", "4h", "3s", "2h", "As"]
    faces = {48: "Ks"} | {49 + at % 3 - 8 * (at // 3): card for at, card in enumerate(run)}
    rest = [card for card in DECK if card not in faces.values()]
    game = solitaire.new(
        "freecell", cards=" ".join(faces.get(at) or rest.pop() for at in range(52))
    )
    for at in range(len(run)):
        game.play(f"t{2 + at % 3}-t1")
    return game


def tall_spider_column():
    """Five cards face down and thirty face up in column 1: three kings, and what builds on them."""
    columns = [list(range(start, start + 5)) for start in range(24, 54, 5)]
    faces, moves = {5: "Ks"}, []
    for deals, ranks in enumerate(["QJT98765432", "QJT98765432", "QJT98"]):
        if deals:
            first = 44 + 10 * deals
            faces[first] = "Ks"
            for column, piece in zip(columns, range(first + 4, first + 10), strict=True):
                column.append(piece)
            moves.append("deal")
        for rank in ranks:
            source = max(columns, key=len)
            faces[source.pop()] = rank + "s"
            moves.append(f"t{columns.index(source) + 5}-t1")
    deck = Counter(solitaire.new("spider").cards.split())
    rest = sorted((deck - Counter(faces.values())).elements())
    cards = [faces.get(piece) or rest.pop() for piece in range(104)]
    game = solitaire.new("spider", cards=" ".join(cards))
    for move in moves:
        game.play(move)
    return game


def routine(moves_left=0, stock="", **rules):
    """Aces to sevens go straight home from the columns. The rest are the stock."""
    cards = iter(DECK)
    columns = [[next(cards) for _ in range(height)][::-1] for height in range(1, 8)]
    text = ",".join(" ".join(column) for column in columns)
    # The last card in the columns stays, as uncovering it turns the last one that is face down.
    moves = [f"t{column}-f" for column in range(1, 8) for _ in range(column)][: 27 - moves_left]
    return arranged(text, stock, " ".join(moves), **rules)


def one_draw_from_stuck():
    """Nothing fits anywhere: the columns end in black, and the one pass is all but over."""
    stock = " ".join(card for card in DECK if card[1] in "cs" and card[0] not in "A9TJQK")
    stock += " Ac Kd Kh Kc 2d 2h 3d 3h 4d 4h"
    return arranged("9c, 9s, Tc, Ts, Jc, Js, Qc", stock, "draw " * 23, recycles=0)
