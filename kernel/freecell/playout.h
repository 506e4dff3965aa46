#pragma once

#include "exact.h"

// How many games a careless player wins from this position. -1 if the memory isn't there.
int careless_wins(const Position *start, int games);
