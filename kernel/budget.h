// Counting nodes, and sharing them among restarts.
#pragma once

#include "kernel.h"

typedef struct {
  u64 spent;
  u64 limit;      // For the whole request.
  u64 run_limit;  // For the present run, and never above `limit`.
  u64 seed;
  u32 run;  // Counted from 0.
  const volatile u32 *stop;
} Budget;

extern Budget budget;

void open_budget(u64 nodes, const volatile u32 *stop);

// Ends the request, as when memory runs out.
static inline void give_up(void) { budget.limit = budget.run_limit = 0; }

static inline bool budget_is_spent(void) { return budget.spent >= budget.limit || *budget.stop; }

// False once the run is over. The search must then unwind, concluding nothing.
static inline bool spend_node(void) {
  if (budget.spent >= budget.run_limit || *budget.stop) return false;
  budget.spent++;
  return true;
}

// A seeded number below `bound`.
static inline u32 random_below(u32 bound) {
  budget.seed = budget.seed * 6364136223846793005u + 1442695040888963407u;
  return (u32)((budget.seed >> 32) * bound >> 32);
}

// Deals the bytes that the slots point to among those slots.
static inline void shuffle_slots(u8 **slots, int count) {
  while (count > 1) {
    u8 *other = slots[random_below(count)], byte = *other;
    *other = *slots[--count];
    *slots[count] = byte;
  }
}

// To add to a move's score. The first run has none, as the plain order is the best single guess.
static inline int noise(u32 most) { return budget.run ? (int)random_below(most) : 0; }

// Runs `attempt` again and again until it has a verdict, or `nodes` or the budget are spent.
// One early mistake can trap a depth-first search for hours where another order wins at once.
// Whatever the runs prove stays in their table, so a proof of loss is not begun afresh.
Verdict with_restarts(Verdict (*attempt)(const void *), const void *start, u64 unit, u64 nodes);
