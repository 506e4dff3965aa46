#pragma once

#include "position.h"

typedef struct {
  TilePair pairs[TILES / 2];
  int length;
} Clearance;

Verdict find_clearance(u64 nodes, Clearance *line);

// Puts the same pairs in the order that a good player would take them.
void tidy_clearance(Clearance *line);
