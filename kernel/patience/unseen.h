// The cards that the player hasn't seen, which the host marks wherever it lists them.
#pragma once

#include "../budget.h"
#include "rules.h"

enum { UNSEEN = 64 };

extern u8 *unseen[2 * FACES];
extern int unseen_count;

// False if it is no card.
static inline bool read_card(u8 *slot) {
  int byte = read_byte();
  *slot = byte & ~UNSEEN;
  if (byte & UNSEEN && unseen_count < 2 * FACES) unseen[unseen_count++] = slot;
  return *slot < FACES;
}

static inline void shuffle_unseen(void) { shuffle_slots(unseen, unseen_count); }

// Two positions that come from one have the same unseen cards, though not in the same slots. Put in
// order of those cards, and dealt by a seed that no player draws on, both meet the same samples.
static inline u64 line_up_unseen(void) {
  for (int each = 1; each < unseen_count; each++) {
    u8 *slot = unseen[each];
    int place = each;
    for (; place && *unseen[place - 1] > *slot; place--) unseen[place] = unseen[place - 1];
    unseen[place] = slot;
  }
  return budget.seed;
}

static inline void deal_sample(u64 *seed) {
  budget.seed = *seed;
  shuffle_unseen();
  *seed = budget.seed;
}
