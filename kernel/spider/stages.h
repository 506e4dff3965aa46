// Looks for a win with a beam search in stages, one for each deal from the stock.
#pragma once

#include "layers.h"

// Whether it found one. It frees the memory that it takes.
bool find_win(const Position *start, int width, u32 noise, Line *line);
