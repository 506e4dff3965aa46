// Advice that uses only the cards that the player has seen.
#pragma once

#include "layout.h"

// False if the best move is to draw.
bool choose_fairly(Layout *layout, Step *best);

Verdict write_pyramid_omens(Layout *layout);
