// Easier games than Klondike, which prove most losses quickly and point the way to most wins.
#pragma once

#include "position.h"

// Call this for each new deal, once the memo is empty.
void prepare_relaxed(const Position *start);

// LOST is a proof for the real game. With WON, `advice` has the cards that the win moves first.
Verdict judge_relaxed(const Position *position, Cards *advice);
