// A player who never peeks. The piles must be blind.
#pragma once

#include "search.h"

typedef struct {
  int foresight;     // How many positions it looks at before it moves,
  int patience;      // and how many more while it sees no way forward.
  int carelessness;  // By how much it may misjudge one.
} Player;

enum { LONGEST_PLAN = 40 };

// A way to the next card that will be shown, or to a win.
typedef struct {
  int length, score;
  Step steps[LONGEST_PLAN + 1];
} Plan;

// How many positions the players have imagined. Time follows this more closely than nodes.
extern u32 ideas_had;

// False if the memory isn't there.
bool open_ideas(void);

// The plans that look best, and not too much alike. Returns how many it found.
int propose_plans(const Position *position, Player player, Plan *plans, int most);

// From the position as it was before its safe cards went home.
void carry_out(Position *position, const Plan *plan);

// Returns where it ends. It spends nodes, but no budget stops it.
Position play_to_the_end(Position position, Player player);

// Near misses count for something, which tells plans apart where wins are rare. Where only whole
// suits leave, the columns must show how near: by their face-down cards, and their broken runs.
int shortfall(const Position *position);
