// Advice from the cards that the player has seen. The host has already put the unseen cards into
// their places in a fixed order, so nothing here could peek.
#pragma once

#include "layout.h"

bool read_unseen(Cards *unseen);

// Deals the unseen cards afresh into one another's places.
void shuffle_unseen(Layout *layout, Cards unseen);

// Writes the steps of the best plan. UNKNOWN if there is none.
Verdict advise(Layout *layout, Cards unseen);
