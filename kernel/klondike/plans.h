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
  Position end;
  int score;
} Plan;

// How many positions to look at: once there is a plan, and in search of the first.
typedef struct {
  int enough, most;
} Effort;

static inline int last_card(const Plan *plan) { return plan->steps[plan->length - 1] % HOMEWARD; }

// Shortest first. Returns how many there are.
int list_plans(const Position *start, Cards unseen, Effort effort, Plan *plans);

// By score. Ties keep their order, which favours the shorter plan.
void sort_plans(Plan *plans, int count);

// Leaves out the steps that the last one doesn't need.
void trim_plan(const Position *start, Plan *plan);
