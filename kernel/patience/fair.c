// Each plan is tried on the same deals of the unseen cards, by a player who goes on without
// peeking, and the worse half drop out after each round. Solving the samples costs more, and wins
// no more.
#include "fair.h"

#include "../memory.h"
#include "player.h"
#include "unseen.h"

enum { MOST_PLANS = 8, SAMPLES_A_ROUND = 150, PRICE_OF_A_LOSS = 21 };

static const Player CAREFUL = {600, 4000, 0}, QUICK = {8, 60, 0};

static void try_on_a_sample(Plan *plans, int count) {
  void *mark = memory_mark();
  Position start;
  shuffle_unseen();
  if (!set_up(&start, true)) return;
  for (Plan *plan = plans; plan < plans + count; plan++) {
    Position position = start;
    carry_out(&position, plan);
    position = play_to_the_end(position, QUICK);
    plan->score += is_won(&position) ? 0 : PRICE_OF_A_LOSS + shortfall(&position);
  }
  free_since(mark);
}

// Leaves the best first. A plan's score starts from how it looked, which samples soon outweigh.
static void compare(Plan *plans, int count) {
  for (; count > 1; count = (count + 1) / 2) {
    u64 left = budget_is_spent() ? 0 : budget.limit - budget.spent;
    u64 end = budget.spent + left / (highest_bit(count - 1) + 1);
    for (int sample = 0; sample < SAMPLES_A_ROUND && budget.spent < end; sample++) {
      try_on_a_sample(plans, count);
    }
    for (int place = 0; place < count; place++) {
      for (Plan *other = plans + place + 1; other < plans + count; other++) {
        if (other->score >= plans[place].score) continue;
        Plan worse = plans[place];
        plans[place] = *other, *other = worse;
      }
    }
  }
}

Verdict write_advice(void) {
  static Plan plans[MOST_PLANS];
  Position position;
  if (!open_ideas() || !set_up(&position, true)) return UNKNOWN;
  plans[0].length = 0;
  bool has_a_choice = !follow_up_in_sight(&position) && !is_won(&position);
  int count = has_a_choice ? propose_plans(&position, CAREFUL, plans, MOST_PLANS) : 0;
  compare(plans, count);
  if (!set_up(&position, true)) return UNKNOWN;
  writes_moves = true;
  carry_out(&position, plans);
  return budget.limit ? WON : UNKNOWN;
}
