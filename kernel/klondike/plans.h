// The player's real choices: each is a short way to the next card that will be shown.
#pragma once

#include "steps.h"

enum { MOST_PLANS = 32, LONGEST_PLAN = 40 };

// The step that draws cards which haven't been seen.
enum { LOOK = 2 * HOMEWARD };

typedef struct {
  int length;
  u8 steps[LONGEST_PLAN + 1];
  Cards played, home;  // What it changes on the way to its last step.
  int score;
} Plan;

// Shortest first. Returns how many there are.
int list_plans(const Position *start, Cards unseen, Plan *plans);

// Leaves out the steps that the last one doesn't need.
void trim_plan(const Position *start, Plan *plan);
