// A quick player who never peeks at a face-down card.
#pragma once

#include "steps.h"

// Plays to the end. 0 is a win; otherwise it is one more than the cards left face down.
// `carelessness` is the noise in its choices, where 100 would put a draw level with turning a card.
int play_out(Position position, u32 carelessness);
