#pragma once

#include "exact.h"

// Replaces a winning line by one with fewer moves, if it finds one.
void shorten_steps(const Position *start, Line *line);
