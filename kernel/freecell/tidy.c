// A beam search for a short line. It proves nothing: it only keeps the most promising few positions
// after each number of steps.
#include "tidy.h"

#include "../budget.h"
#include "../memory.h"
#include "../queue.h"

// A beam that finds no win is tried again, wider.
enum { NARROWEST = 32, WIDENING = 4, WIDEST = 512, MOST_CHILDREN = WIDEST * 64, MOST_LAYERS = 100 };

typedef struct {
  Position position;
  int moves;
} Member;

typedef struct {
  u16 parent;
  Step step;
} Child;

static Member *layers[2];
static Child *children, (*traces)[WIDEST];
static Table seen;
static Queue ranking;

bool open_shortener(void) {
  layers[0] = allocate(WIDEST * sizeof(Member));
  layers[1] = allocate(WIDEST * sizeof(Member));
  children = allocate(MOST_CHILDREN * sizeof(Child));
  traces = allocate(MOST_LAYERS * sizeof *traces);
  return layers[0] && layers[1] && children && traces && open_queue(&ranking, MOST_CHILDREN) &&
         open_table(&seen, 2 * WIDEST * MOST_LAYERS * sizeof(Entry));
}

static inline void advance(Member *child, const Member *parent, Step step) {
  *child = *parent;
  child->moves += take_step(&child->position, step);
}

// Ranks the children that have made fewer moves than `to_beat`.
static void expand(const Member *beam, int size, int to_beat) {
  clear_queue(&ranking);
  for (int parent = 0, count = 0; parent < size; parent++) {
    Step steps[MOST_STEPS];
    for (int each = list_steps(&beam[parent].position, steps); each-- && count < MOST_CHILDREN;) {
      Member child;
      advance(&child, &beam[parent], steps[each]);
      if (child.moves >= to_beat) continue;
      children[count] = (Child){(u16)parent, steps[each]};
      enqueue(&ranking, count++, judge(&child.position, child.moves));
    }
  }
}

static void trace(int length, int member, Line *line) {
  for (line->length = length; length--; member = traces[length][member].parent) {
    line->steps[length] = traces[length][member].step;
  }
}

// Whether it found a win in fewer moves than `to_beat`, or ran out of ways to.
static bool run_beam(const Member *start, int width, int to_beat, Line *line) {
  bool found = false;
  clear_table(&seen);
  is_new_position(&seen, &start->position);
  layers[0][0] = *start;
  for (int layer = 0, size = 1; size && layer < MOST_LAYERS && !*budget.stop; layer++) {
    Member *beam = layers[layer % 2], *next = layers[1 - layer % 2];
    expand(beam, size, to_beat);
    size = 0;
    for (u32 best; size < width && dequeue(&ranking, &best);) {
      Member *member = &next[size];
      advance(member, &beam[children[best].parent], children[best].step);
      traces[layer][size] = children[best];
      if (!is_won(&member->position)) {
        size += is_new_position(&seen, &member->position);
      } else if (member->moves < to_beat) {
        trace(layer + 1, size, line);
        to_beat = member->moves;
        found = true;
      }
    }
  }
  return found;
}

void shorten_steps(const Position *start, Line *line) {
  Member first = {*start, 0}, end = first;
  for (int each = 0; each < line->length; each++) {
    end.moves += take_step(&end.position, line->steps[each]);
  }
  // Matching the line is enough, so that one that is already short doesn't call for a wider beam.
  for (int width = NARROWEST; width <= WIDEST && line->length; width *= WIDENING) {
    if (run_beam(&first, width, end.moves + 1, line)) return;
  }
}
