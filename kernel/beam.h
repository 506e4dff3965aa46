// What a beam search needs in any game: a choice of the cheapest new positions among many, and a
// record of the ways to them. Its keys can collide and it forgets, so it can prove no loss.
#pragma once

#include "kernel.h"

enum { MOST_COST = 1 << 15, NO_TRACE = 0 };

// A position that isn't made unless it is chosen.
typedef struct {
  u32 key;
  u32 parent;  // Its parent's place in the beam.
  u32 next;    // Of the same cost.
  u16 cost, move;
} Candidate;

typedef struct {
  Candidate *candidates;
  u32 count, room;
  u32 *cheapest;  // For each cost, the first of its candidates.
  u64 costs[MOST_COST / 64];
  u32 least_word, most_word;
  u32 *seen, seen_size;
  struct Trace {
    u32 before;
    u16 move;
  } __attribute__((packed)) *traces;
  u32 traces_used, traces_room;
} Beam;

// Room for so many candidates at once, and to remember and to trace so many positions.
// False, having given up the search, if the memory isn't there.
bool open_beam(Beam *beam, u32 candidates, u32 remembered, u32 traces);
void forget_seen(Beam *beam);

// Whether this key is new. From now on it isn't, until another takes its slot.
static inline bool see(Beam *beam, u32 key) {
  u32 *slot = &beam->seen[(u64)key * beam->seen_size >> 32];
  bool is_new = *slot != key;
  *slot = key;
  return is_new;
}

static inline void offer(Beam *beam, u32 key, u32 parent, int move, int cost) {
  if (beam->count == beam->room) return;
  cost = cost < 0 ? 0 : cost < MOST_COST ? cost : MOST_COST - 1;
  u32 word = (u32)cost / 64, next = beam->costs[word] & bit(cost % 64) ? beam->cheapest[cost] : 0;
  beam->costs[word] |= bit(cost % 64);
  beam->least_word = word < beam->least_word ? word : beam->least_word;
  beam->most_word = word > beam->most_word ? word : beam->most_word;
  beam->candidates[beam->count++] = (Candidate){key, parent, next, (u16)cost, (u16)move};
  beam->cheapest[cost] = beam->count;
}

// The cheapest candidate left whose key is new, or NULL.
const Candidate *choose(Beam *beam);
void drop_candidates(Beam *beam);

// The way that goes on from `before` by a move. NO_TRACE, the empty way, if there is no room.
static inline u32 trace(Beam *beam, u32 before, int move) {
  if (beam->traces_used == beam->traces_room) return NO_TRACE;
  beam->traces[beam->traces_used] = (struct Trace){before, (u16)move};
  return beam->traces_used++;
}

// Writes out the moves of a way, and returns how many they are; -1 if more than `most`.
int retrace(const Beam *beam, u32 way, u16 *moves, int most);
