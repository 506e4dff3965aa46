// The cards as the host sends them.
#pragma once

#include "position.h"

typedef struct {
  u8 cards[PLACES];  // Numbered by rank and then suit, from 0.
  Places held;
  Places unseen;
  int time;
} Layout;

// The recycles left, the pyramid's 28 places, the sizes of the waste and the talon, and the talon.
bool read_places(Layout *layout);

// A count, and that many cards.
bool read_unseen_places(Layout *layout);

void shuffle_unseen_places(Layout *layout);

// Also sets `ranks`, for every position that follows from this one.
Position position_from(const Layout *layout);
