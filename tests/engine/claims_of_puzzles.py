"""What each reason claims in Mahjong and in Peg Solitaire."""

from claims import rule

from solitaire.engine.games.mahjong.tiles import KIND


def pair_of(step):
    return [place for place, _ in step.after.removed[-2:]]


def of_its_kind(step, state):
    kind = KIND[step.before.tiles[pair_of(step)[0]]]
    return [place for place, tile in enumerate(state.tiles) if tile and KIND[tile] == kind]


def shown_and_freed(step):
    """How many tiles come into sight, and the places of those in sight that come free."""
    before, after = step.before, step.after
    hidden = {place for place, tile in enumerate(after.tiles) if tile and before.is_hidden(place)}
    shown = [place for place in hidden if not after.is_hidden(place)]
    return len(shown), sorted(set(after.free) - set(before.free) - hidden)


@rule("mahjong-frees-none", "mahjong-frees-one", "mahjong-frees-two")
def _(step, uncovered, **named):
    shown, freed = shown_and_freed(step)
    tiles = sorted(step.after.tiles[place] for place in freed)
    return shown == uncovered and tiles == sorted(name["tile"] for name in named.values())


@rule("mahjong-frees-twins")
def _(step, uncovered):
    shown, freed = shown_and_freed(step)
    one, other = [step.after.tiles[place] for place in freed]
    return shown == uncovered and one == other


@rule("mahjong-frees-many")
def _(step, uncovered, count):
    shown, freed = shown_and_freed(step)
    return (shown, len(freed)) == (uncovered, count)


@rule("mahjong-is-safe")
def _(step, left):
    places = of_its_kind(step, step.before)
    return len(places) == left and set(places) <= set(step.before.free)


@rule("mahjong-frees-for-next")
def _(step, tile):
    freed = set(shown_and_freed(step)[1]) & set(pair_of(step.next))
    return tile["tile"] in [step.after.tiles[place] for place in freed]


@rule("mahjong-keep")
def _(step, tile, here):
    left = of_its_kind(step, step.after)
    kept = [place for place in left if place in step.before.free]
    named = [(step.after.tiles[place], step.after.say_place(place)) for place in kept]
    return len(left) == 2 and named == [(tile["tile"], here)]


rule("mahjong-clears")(lambda step: step.wins)


# Peg Solitaire.


def holes(step):
    """Where the jump begins, what it passes, and where it lands."""
    start, end = step.move.split("-")
    (over,) = set(step.before.pegs) - set(step.after.pegs) - {start}
    return start, over, end


def run_from(step):
    run = [step]
    for each in step.later:
        if holes(each)[0] != holes(run[-1])[2]:
            break
        run.append(each)
    return run


def next_at(step, hole):
    return next(each for each in step.soon if hole in holes(each))


def is_there(step, jump, there):
    start = holes(jump)[0]
    return there == (step.before.pegs.get(start) == jump.before.pegs[start])


def neighbours(state, hole):
    return [other for other in state.board.neighbours[hole] if other in state.pegs]


@rule("peg-wins")
def _(step, jumps, centre):
    run = run_from(step)
    is_central = holes(run[-1])[2] == step.before.board.centre
    return (len(run), run[-1].wins, is_central) == (jumps, True, centre)


@rule("peg-frees-corner", "peg-out-of-corner")
def _(step):
    jumps = step.before.board.jumps
    can_be_jumped = {over for each in jumps.values() for over, _ in each}
    return holes(step)[0] not in can_be_jumped and holes(step)[2] in can_be_jumped


@rule("peg-joins-lone-peg")
def _(step, hole):
    is_kept = hole in step.before.pegs and hole in step.after.pegs
    return is_kept and not neighbours(step.before, hole) and neighbours(step.after, hole)


@rule("peg-lines-up")
def _(step, to):
    return next_at(step, holes(step)[2]).move == f"{holes(step)[2]}-{to}"


@rule("peg-sets-up-jump")
def _(step, hole, there):
    jump = next_at(step, holes(step)[2])
    return holes(jump)[:2] == (hole, holes(step)[2]) and is_there(step, jump, there)


@rule("peg-clears-hole")
def _(step, to, hole, there):
    jump = next_at(step, to)
    return to in holes(step)[:2] and jump.move == f"{hole}-{to}" and is_there(step, jump, there)


@rule("peg-leaves-fewest")
def _(step, pegs):
    def fewest(state):
        ends = [fewest(step.game.play(state, move)) for move in step.game.moves(state)]
        return min(ends, default=len(state.pegs))

    return fewest(step.before) == pegs == len([step, *step.later][-1].after.pegs)


@rule("peg-keeps-together")
def _(step):
    def closeness(state):
        cornered = set(state.pegs) & set(state.board.corners)
        return sum(len(neighbours(state, hole)) for hole in state.pegs) - 3 * len(cornered)

    others = [step.game.play(step.before, move) for move in step.game.moves(step.before)]
    return closeness(step.after) == max(map(closeness, others))


rule("peg-begins-run")(lambda step, jumps: len(run_from(step)) == jumps)
rule("peg-only-jump")(lambda step: step.game.moves(step.before) == [step.move])


@rule("peg-needed-later")
def _(step, jumps):
    return [holes(step)[2] in holes(each) for each in step.later].index(True) == jumps - 2
