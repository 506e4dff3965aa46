#pragma once

#include "judge.h"

// The position as the host sends it: the foundations, the cells, then each column's size and cards.
typedef struct {
  Cards home;
  u8 cells[CELLS];  // CELL in an empty one.
  u8 sizes[COLUMNS], columns[COLUMNS][DECK_SIZE];
} Layout;

// False unless the request holds each card once.
bool read_freecell_layout(Layout *layout);

// Sets `dealt` and `weights` too, so any earlier position means nothing afterwards.
Position lay_out(const Layout *layout, const Weights *chosen);
