// Looks ahead through every card that could be turned, and asks the judge where it stops.
// Recycles must be unlimited and the stock known. Call `forget_hidden_cards` first.
#pragma once

#include "judge.h"
#include "plans.h"

// What a call of the judge costs, in nodes.
enum { JUDGING = 25 };

// Lists the plans with the judge's own scores, best first. Returns how many there are.
int judged_plans(const Position *position, Effort effort, Plan *plans);

// With no card hidden. A position that is hard to decide counts as won.
bool can_finish(Position position);

// Out of CERTAIN, after looking through so many turned cards, or fewer if `nodes` don't suffice.
int foresee(const Position *position, int turns, u64 nodes);

// Puts the best plan first. Returns how many there are.
int choose_plan(const Position *position, Plan *plans);
