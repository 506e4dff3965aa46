// A step is one card or run played to a column or home, with the digging that it needs.
//
// Parking a card in a cell gains nothing until some other move touches its column, and waiting
// keeps the cell free. So any win can be reordered into such steps, and cards are never parked for
// their own sake.
#pragma once

#include "position.h"

// Each card might go home, onto two parents, or to the floor of any column.
enum { MOST_STEPS = DECK_SIZE * (3 + COLUMNS) };

typedef struct {
  u8 card, last;  // The two ends of the run. Whatever lies on `last` is parked.
  u8 onto;        // A card, FLOOR or HOME. Whatever lies on it is parked.
  u8 from : 4, to : 4;
} Step;

// Enough of them to win, if the position can be won. It must have no card that is due home.
int list_steps(const Position *position, Step *steps);
