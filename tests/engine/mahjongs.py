"""Mahjong positions for tests, and the rules written again as plainly as they can be."""

import functools
import itertools
import random

from coached import TASKS

from solitaire.engine.coach.solver import ADVISE, SOLVE
from solitaire.engine.games.mahjong import GAME
from solitaire.engine.games.mahjong.coach import COACHING
from solitaire.engine.games.mahjong.layouts import LAYOUTS
from solitaire.engine.games.mahjong.state import State

NAMES = [layout.name for layout in LAYOUTS]


def dealt(deal, layout="turtle"):
    return GAME.start(GAME.shuffle(deal, {"layout": layout}), {"layout": layout})


def with_tiles(layout, tiles):
    removed = tuple((place, "D1") for place, tile in enumerate(tiles) if not tile)
    return State(layout, tiles, layout.all_free(tiles), removed, 0)


def stacked(**stacks):
    """A Turtle with only these stacks, each given from the table up."""
    layout, tiles = LAYOUTS[0].with_neighbours(), [""] * 144
    for name, faces in stacks.items():
        for place, tile in zip(layout.places_in[name], faces.split(), strict=False):
            tiles[place] = tile
    return with_tiles(layout, tiles)


def remainder(seed, count):
    """A few tiles of few kinds, heaped up near one another."""
    chance = random.Random(seed)
    layout, tiles = chance.choice(LAYOUTS).with_neighbours(), [""] * 144
    x, y, _ = layout.points[chance.randrange(144)]
    faces = [face for face in ("D1", "B2", "C3", "EW", "RD", "D6") for _ in range(4)][:count]
    chance.shuffle(faces)

    def nearness(place):
        across, down, level = layout.points[place]
        return abs(across - x) / 2 + abs(down - y) - 2 * level + 5 * chance.random()

    for face in faces:
        empty = [place for place in range(144) if not tiles[place]]
        held_up = [place for place in empty if all(tiles[each] for each in layout.below[place])]
        tiles[min(held_up, key=nearness)] = face
    return with_tiles(layout, tiles)


def plainly_free(points):
    def is_free(x, y, z):
        near = [(a - x, c - z) for a, b, c in points if abs(b - y) < 2]
        covered = any(abs(across) < 2 and up > 0 for across, up in near)
        return not covered and not ((-2, 0) in near and (2, 0) in near)

    return [point for point in points if is_free(*point)]


def faces_by_point(state):
    return {state.layout.points[place]: tile for place, tile in enumerate(state.tiles) if tile}


def plainly_clears(faces):
    """Tries every order of every pair."""
    kind = {at: tile[0] if tile[0] in "FS" and tile != "SW" else tile for at, tile in faces.items()}

    @functools.cache
    def clears(points):
        twos = itertools.combinations(plainly_free(points), 2)
        return not points or any(clears(points - {a, b}) for a, b in twos if kind[a] == kind[b])

    return clears(frozenset(faces))


def requests():
    for seed, name in enumerate(NAMES, 1):
        for state in (dealt(seed, name), remainder(seed, 16), remainder(seed + 3, 8)):
            yield 20_000, 16, [COACHING.number, SOLVE, *COACHING.position(state)]
    masked, unseen = COACHING.masked(remainder(1, 24))
    for task in TASKS:
        more = unseen if task[0] >= ADVISE else []
        yield 20_000, 16, [COACHING.number, *task, *COACHING.position(masked), *more]
