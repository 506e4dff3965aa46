// Short lines, which look like good play.
#pragma once

#include "steps.h"

bool open_tidier(void);

// Replaces a winning line by a shorter one, if it finds one. `cursor` is the size of the waste.
void tidy(const Position *start, int cursor, Line *line);
