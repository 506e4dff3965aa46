// An easier game, in which every card of the talon is always at hand.
#pragma once

#include "position.h"

bool open_relaxed_game(void);

// False proves a loss. It depends on which cards the talon has and not on their order, so it tells
// nothing that a player couldn't work out, and what it has found holds for every sample.
bool could_clear(Places cards);
