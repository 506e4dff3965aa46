"""A search of any game by its own rules, with no pruning."""


def reachable(game, state, key):
    """Every position that any moves lead to, nearest first."""
    seen, queue = {key(state)}, [state]
    for position in queue:
        yield position
        for move in game.moves(position):
            after = game.play(position, move)
            if key(after) not in seen:
                seen.add(key(after))
                queue.append(after)
