#include "beam.h"

#include "memory.h"

bool open_beam(Beam *beam, u32 candidates, u32 remembered, u32 traces) {
  *beam = (Beam){.room = candidates, .seen_size = remembered, .traces_room = traces};
  beam->candidates = allocate(candidates * sizeof(Candidate));
  beam->seen = allocate(remembered * sizeof(u32));
  beam->traces = allocate(traces * sizeof(struct Trace));
  beam->traces_used = NO_TRACE + 1;
  return open_queue(&beam->queue, candidates) && beam->candidates && beam->seen && beam->traces;
}

void forget_seen(Beam *beam) { __builtin_memset(beam->seen, 0, beam->seen_size * sizeof(u32)); }

const Candidate *choose(Beam *beam) {
  for (u32 place; dequeue(&beam->queue, &place);) {
    if (see(beam, beam->candidates[place].key)) return &beam->candidates[place];
  }
  return NULL;
}

void begin_layer(Beam *beam, int usual_cost) {
  clear_queue(&beam->queue);
  beam->count = 0;
  beam->usual_cost = usual_cost;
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
