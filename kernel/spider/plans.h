// The ways to the next card that the network likes best, from what can be seen.
#pragma once

#include "judge.h"

// The search runs on past the cards that it turns, which stay blank: nothing goes on them, and they
// never move. That shows what a turn will cost, and what can still be done after it.
typedef struct {
  Position end;
  int worth;  // Of that end.
  Line line;  // Up to the first card that it shows, or to a win.
} Plan;

typedef struct {
  int width;     // How many positions are kept at each move.
  int judged;    // How many of those, the least disordered, the network sees.
  int patience;  // How many moves to look past the last gain.
} Sight;

enum { MOST_PLANS = 6 };

// False without the memory.
bool open_plans(int widest);
// Writes up to `most`, the best first, and returns how many. No two are alike when the card shows.
int make_plans(const Position *position, Sight sight, Plan *plans, int most);
