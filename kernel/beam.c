#include "beam.h"

#include "memory.h"

bool open_beam(Beam *beam, u32 candidates, u32 remembered, u32 traces) {
  *beam = (Beam){.room = candidates, .seen_size = remembered, .traces_room = traces};
  beam->candidates = allocate(candidates * sizeof(Candidate));
  beam->cheapest = allocate(MOST_COST * sizeof(u32));
  beam->seen = allocate(remembered * sizeof(u32));
  beam->traces = allocate(traces * sizeof(struct Trace));
  beam->traces_used = NO_TRACE + 1;
  drop_candidates(beam);
  return beam->candidates && beam->cheapest && beam->seen && beam->traces;
}

void forget_seen(Beam *beam) { __builtin_memset(beam->seen, 0, beam->seen_size * sizeof(u32)); }

const Candidate *choose(Beam *beam) {
  for (; beam->least_word <= beam->most_word; beam->least_word++) {
    for (u64 *costs = &beam->costs[beam->least_word]; *costs;) {
      u32 *first = &beam->cheapest[64 * beam->least_word + lowest_bit(*costs)];
      const Candidate *candidate = &beam->candidates[*first - 1];
      if (!(*first = candidate->next)) *costs &= *costs - 1;
      if (see(beam, candidate->key)) return candidate;
    }
  }
  return NULL;
}

void drop_candidates(Beam *beam) {
  for (u32 word = beam->least_word; word <= beam->most_word; word++) beam->costs[word] = 0;
  beam->least_word = MOST_COST / 64;
  beam->count = beam->most_word = 0;
}

int retrace(const Beam *beam, u32 way, u16 *moves, int most) {
  int length = 0;
  for (u32 at = way; at != NO_TRACE; at = beam->traces[at].before) length++;
  if (length > most) return -1;
  for (int place = length; place--; way = beam->traces[way].before) {
    moves[place] = beam->traces[way].move;
  }
  return length;
}
