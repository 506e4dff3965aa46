"""Writes deals in each format, from the formats' descriptions and apart from the readers."""

import json

import solitaire
from solitaire.engine.games.klondike import GAME
from solitaire.formats import read_deals

HEIGHTS = (1, 2, 3, 4, 5, 6, 7)


def deal(number):
    return solitaire.new(deal=number).cards.split()


def read(content):
    """The cards of each deal in some text or bytes."""
    data = content.encode() if isinstance(content, str) else content
    return [each.cards.split() for each in read_deals(data, GAME, GAME.variants.read({}))]


def cut(cards, lengths):
    left = iter(cards)
    return [[next(left) for _ in range(length)] for length in lengths]


def piles(cards):
    return cut(cards, HEIGHTS), cards[28:]


def ours(cards, lengths=None):
    return "".join(" ".join(row) + "\n" for row in cut(cards, lengths or [len(cards)]))


def ours_by_column(cards):
    return ours(cards, (*HEIGHTS, len(cards) - 28))


def pysol(cards):
    columns, stock = piles(cards)
    lines = ["Talon: " + " ".join(stock).upper()]
    for *hidden, top in columns:
        lines.append(" ".join([*(f"<{card}>" for card in hidden), top]).upper())
    return "\n".join(lines) + "\n"


def solvitaire_data(cards):
    columns, stock = piles([card.replace("T", "10") for card in cards])
    return {
        "tableau piles": [[*hidden, top.upper()] for *hidden, top in columns],
        "stock": [card.upper() for card in reversed(stock)],
    }


def solvitaire(cards):
    """The columns are on lines 2 to 8, and the stock on line 9."""
    data = solvitaire_data(cards)
    columns = ",\n".join(json.dumps(column) for column in data["tableau piles"])
    return f'{{"tableau piles": [\n{columns}],\n"stock": {json.dumps(data["stock"])}}}\n'


def shootme(cards):
    columns, stock = piles(cards)
    dealt = [column[row] for row in range(7) for column in columns if row < len(column)]
    codes = [(" A23456789TJQK".index(rank), " cdhs".index(suit)) for rank, suit in dealt + stock]
    return "".join(f"{rank:02}{suit}" for rank, suit in codes) + "\n"


WRITERS = (ours, ours_by_column, pysol, solvitaire, shootme)
