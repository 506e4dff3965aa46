// Takes the needless moves out of a line.
#pragma once

#include "position.h"

// The line must win, and still will.
void tidy_line(const Position *start, Line *line);
