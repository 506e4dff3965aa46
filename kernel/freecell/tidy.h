#pragma once

#include "exact.h"

// Call this before `search_best_first`, which takes the rest of the memory.
bool open_shortener(void);

// Replaces a winning line by one with fewer moves, if it finds one.
void shorten_steps(const Position *start, Line *line);
