// A beam search for a short line. It proves nothing: it only keeps the most promising few positions
// after each number of steps.
#include "tidy.h"

#include "../beam.h"
#include "../budget.h"
#include "../memory.h"

// A beam that finds no win is tried again, wider.
enum { NARROWEST = 32, WIDENING = 4, WIDEST = 512, MOST_LAYERS = 100 };
// For each member of the beam.
enum { CANDIDATES = 64, REMEMBERED = 256 };

typedef struct {
  Position position;
  int moves;
  u32 way;  // Each of its moves is a place in the list of steps.
} Member;

static Beam beam;
static Step *offered;  // For each candidate.

// Offers the children that have made fewer moves than `to_beat`.
static void offer_children(const Member *members, int size, int to_beat) {
  begin_layer(&beam, MOST_SCORES / 2);
  for (int parent = 0; parent < size; parent++) {
    Step steps[MOST_STEPS];
    for (int each = list_steps(&members[parent].position, steps); each--;) {
      Position child = members[parent].position;
      int moves = members[parent].moves + take_step(&child, steps[each]);
      if (moves >= to_beat || beam.count == beam.room) continue;
      offered[beam.count] = steps[each];
      // A shorter win must not be taken for one that has been seen.
      u64 name = is_won(&child) ? (u64)moves + 1 : mixed_key(&child);
      u32 key = (u32)(name * 0xd6e8feb86659fd93u >> 32);
      offer(&beam, (Candidate){key, parent, (short)judge(&child, moves), (u16)each});
    }
  }
}

static void write_way(Position position, u32 way, Line *line) {
  u16 places[MOST_LAYERS];
  line->length = retrace(&beam, way, places, MOST_LAYERS);
  for (int each = 0; each < line->length; each++) {
    Step steps[MOST_STEPS];
    list_steps(&position, steps);
    take_step(&position, line->steps[each] = steps[places[each]]);
  }
}

// Whether it found a win in fewer moves than `to_beat`.
static bool run_beam(const Position *start, int width, int to_beat, Line *line) {
  Member *both = allocate(2 * width * sizeof(Member));
  offered = allocate(CANDIDATES * width * sizeof(Step));
  if (!both || !offered) return false;
  // A layer traces its members, and at most one win.
  u32 traces = (width + 1) * MOST_LAYERS + 1, best = NO_TRACE;
  if (!open_beam(&beam, CANDIDATES * width, REMEMBERED * width, traces)) return false;
  forget_seen(&beam);
  both[0] = (Member){*start, 0, NO_TRACE};
  for (int layer = 0, size = 1; size && layer < MOST_LAYERS && !*budget.stop; layer++) {
    Member *members = both + layer % 2 * width, *next = both + (1 - layer % 2) * width;
    offer_children(members, size, to_beat);
    size = 0;
    for (const Candidate *chosen; size < width && (chosen = choose(&beam));) {
      Member child = members[chosen->parent];
      child.moves += take_step(&child.position, offered[chosen - beam.candidates]);
      if (child.moves >= to_beat) continue;
      child.way = trace(&beam, child.way, chosen->move);
      if (is_won(&child.position)) {
        best = child.way;
        to_beat = child.moves;
      } else {
        next[size++] = child;
      }
    }
  }
  if (best != NO_TRACE) write_way(*start, best, line);
  return best != NO_TRACE;
}

void shorten_steps(const Position *start, Line *line) {
  Position end = *start;
  int moves = 0;
  for (int each = 0; each < line->length; each++) moves += take_step(&end, line->steps[each]);
  // Matching the line is enough, so that one that is already short doesn't call for a wider beam.
  for (int width = NARROWEST; width <= WIDEST && moves; width *= WIDENING) {
    if (run_beam(start, width, moves + 1, line)) return;
  }
}
