// Visits every position that can be reached, which is the only way that Spider is proved lost.
#pragma once

#include "position.h"

// Gives up after `most` positions. A win is written to `line`. It frees the memory that it takes.
Verdict search_everything(const Position *start, u32 most, Line *line);
