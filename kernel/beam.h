// What a beam search needs in any game: a choice of the cheapest new positions among many, and a
// record of the ways to them. Its keys can collide and it forgets, so it can prove no loss.
#pragma once

#include "queue.h"

enum { NO_TRACE = 0 };

// A position that isn't made unless it is chosen.
typedef struct {
  u32 key;
  u32 parent;  // Its parent's place in the beam.
  short cost;
  u16 move;
} Candidate;

typedef struct {
  Candidate *candidates;
  u32 count, room;
  Queue queue;
  int usual_cost;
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

// Costs more than MOST_SCORES / 2 from `usual_cost` are chosen in no particular order.
static inline void offer(Beam *beam, Candidate candidate) {
  if (beam->count == beam->room) return;
  enqueue(&beam->queue, beam->count, candidate.cost - beam->usual_cost + MOST_SCORES / 2);
  beam->candidates[beam->count++] = candidate;
}

// The cheapest candidate left whose key is new, or NULL.
const Candidate *choose(Beam *beam);
// Drops the candidates that are left.
void begin_layer(Beam *beam, int usual_cost);

// The way that goes on from `before` by a move. NO_TRACE, the empty way, if there is no room.
static inline u32 trace(Beam *beam, u32 before, int move) {
  if (beam->traces_used == beam->traces_room) return NO_TRACE;
  beam->traces[beam->traces_used] = (struct Trace){before, (u16)move};
  return beam->traces_used++;
}

// Writes out the moves of a way, and returns how many they are; -1 if more than `most`.
int retrace(const Beam *beam, u32 way, u16 *moves, int most);
