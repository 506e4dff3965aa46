// The pagoda functions that a search has learnt, for each end. simplex.h says why they lose no win.
#pragma once

#include "board.h"

// False, having given up the search, if the memory isn't there.
bool open_pagodas(void);

// Looks for functions that rule out the ends still open to this position. Whether it found any.
bool learn_from(Holes pegs);

// Lists the jumps after which the functions leave some end open. Returns how many there are.
int list_hopeful_jumps(Holes pegs, u8 *jumps);
