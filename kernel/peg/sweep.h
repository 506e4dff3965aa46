// A breadth-first search, a layer for each jump, that keeps only so many positions of a layer.
// A narrow one finds wins. One that never has to drop a position proves a loss.
#pragma once

#include "board.h"

// Takes all the memory that is left. False, having given up the search, if that is too little.
bool open_sweeps(void);

// The width is at least MOST_ENDS. On WON, `line` holds the numbers of the jumps.
Verdict sweep(Holes start, u32 width, u8 *line);
