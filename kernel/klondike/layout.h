// The position as the host sends it: every card in its own place.
#pragma once

#include "position.h"

enum { TALLEST_COLUMN = DECK_SIZE };

typedef struct {
  int draw;
  int recycles;
  Cards home;
  int talon_size, waste_size;
  u8 talon[TALON_SIZE];  // The waste from its bottom, then the stock as it is drawn.
  struct {
    int size, face_down;
    u8 cards[TALLEST_COLUMN];
  } columns[COLUMNS];
} Layout;

// False unless the request holds each card once, and a position that the key has room for.
bool read_layout(Layout *layout);

// Sets up `deal` too, so any earlier position means nothing afterwards.
Position start_from(const Layout *layout);
