// The real game, searched in full.
#pragma once

#include "steps.h"

// Takes the rest of the request's memory. False if that is too little.
bool open_solver(void);

// Forgets all that was proved. Call it for each new deal.
void prepare_solver(const Position *start);

// Spends at most `nodes`. After a win, `solution` holds the steps.
Verdict solve(const Position *position, u64 nodes);

extern Line solution;
