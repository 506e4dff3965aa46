// A best-first search. It drops no position and confuses none, so an empty queue proves a loss.
#include "exact.h"

#include "../budget.h"
#include "../memory.h"
#include "../queue.h"

enum { SHORTEST_RUN = 120 };

// A node holds no position, which would take fifteen times the room.
typedef struct {
  u32 parent;
  Step step;
  u16 depth, moves;
} Node;

// The latest position that was worked out at each depth. The search mostly goes on from near where
// it was, so few steps are taken again.
typedef struct {
  u32 node;
  Position position;
} Landmark;

static Node *nodes;
static u32 count, room;
static Landmark *landmarks;
static u32 deepest;  // Later landmarks hold rubbish.
static Table seen;
static Queue dive, reserve;
static bool complete;  // No line was cut off for its length.

static const Position *position_at(u32 number) {
  const Node *node = &nodes[number];
  Landmark *landmark = &landmarks[node->depth];
  if (landmark->node != number) {
    landmark->node = number;
    landmark->position = *position_at(node->parent);
    take_step(&landmark->position, node->step);
  }
  return &landmark->position;
}

static void trace(u32 number, Line *line) {
  line->length = nodes[number].depth;
  for (; number; number = nodes[number].parent) {
    line->steps[nodes[number].depth - 1] = nodes[number].step;
  }
}

// True if it finds a win, which is then the last node.
static bool expand(u32 parent) {
  u16 depth = nodes[parent].depth + 1;
  if (depth == LONGEST_LINE) {
    complete = false;
    return false;
  }
  if (depth > deepest) landmarks[deepest = depth].node = 0;
  const Position *position = position_at(parent);
  Step steps[MOST_STEPS];
  for (int each = list_steps(position, steps); each--;) {
    Position child = *position;
    u16 moves = nodes[parent].moves + take_step(&child, steps[each]);
    if (!is_new_position(&seen, &child)) continue;
    nodes[count] = (Node){parent, steps[each], depth, moves};
    enqueue(&dive, count++, judge(&child, moves));
    if (is_won(&child)) return true;
  }
  if (count + MOST_STEPS > room) give_up();
  return false;
}

// A run that has found nothing is likely to be in a dead end, among countless positions that all
// look good. So the next sets them aside, and starts from the earliest choice not yet tried. No
// position is searched twice, so this costs a proof of loss nothing.
static Verdict attempt(const void *unused) {
  (void)unused;
  u32 node;
  while (dequeue(&dive, &node)) enqueue(&reserve, node, nodes[node].depth);
  while (spend_node()) {
    if (!dequeue(&dive, &node) && !dequeue(&reserve, &node)) {
      if (complete) return LOST;
      give_up();
    } else if (expand(node)) {
      return WON;
    }
  }
  return UNKNOWN;
}

static bool open_search(void) {
  landmarks = allocate(LONGEST_LINE * sizeof(Landmark));
  // The table fills three quarters of its room. The odd byte pays for the queues' lists.
  size_t in_table = sizeof(Entry) * 4 / 3, in_all = sizeof(Node) + 2 * sizeof(u32) + in_table + 1;
  room = (u32)(memory_left() / in_all);
  nodes = allocate(room * sizeof(Node));
  return landmarks && nodes && open_queue(&dive, room) && open_queue(&reserve, room) &&
         open_table(&seen, room * in_table);
}

Verdict search_best_first(const Position *start, Line *line) {
  line->length = 0;
  if (is_won(start)) return WON;
  if (!open_search()) return UNKNOWN;
  nodes[0] = (Node){0};
  landmarks[0] = (Landmark){0, *start};
  count = 1;
  deepest = 0;
  complete = true;
  is_new_position(&seen, start);
  enqueue(&dive, 0, 0);
  Verdict verdict = with_restarts(attempt, NULL, SHORTEST_RUN, budget.limit);
  if (verdict == WON) trace(count - 1, line);
  return verdict;
}
