// A quick proof that a position with no stock is lost.
#pragma once

#include "position.h"

// True only if no play can ever empty a column or complete a suit, one of which any win needs.
bool is_hopeless(const Position *position);
