// The real game, searched in full.
#pragma once

#include "position.h"

// Takes the rest of the request's memory. False if that is too little.
bool open_solver(void);

// Forgets all that was proved. Call it for each new deal.
void prepare_solver(const Position *start);

// Spends at most `nodes`. After a win, `solution` holds the steps.
Verdict solve(const Position *position, u64 nodes);

enum { LONGEST_LINE = 1024 };

typedef struct {
  int length;
  u8 steps[LONGEST_LINE];
} Line;

extern Line solution;
