// A quick player who never peeks at a face-down card.
#pragma once

#include "steps.h"

typedef struct {
  u32 carelessness;  // The noise in its choices. 100 would put any step level with turning a card.
  int patience;      // The positions that it looks at for each card that it turns.
  int foresight;     // Up to this many steps, it is sure to find the shortest way.
} Player;

// Plays to the end. 0 is a win; otherwise it is one more than the cards left face down.
int play_out(Position position, Player player);
