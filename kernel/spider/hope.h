// A quick proof that a position is lost.
#pragma once

#include "position.h"

// True only if the stock can never be dealt, or is gone and no play can ever empty a column or
// complete a suit.
bool is_hopeless(const Position *position);
