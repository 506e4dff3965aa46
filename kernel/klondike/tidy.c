// A beam search that counts every draw and recycle as a move. It proves nothing: it only keeps the
// most promising few positions after each number of steps.
#include "tidy.h"

#include "../budget.h"
#include "../memory.h"
#include "../queue.h"
#include "../table.h"
#include "exact.h"

enum { WIDEST = 192, MOST_STEPS = 160, MOST_CHILDREN = WIDEST * 24 };
enum { CAREFUL_WIDTH = 12, NODES_A_CHECK = 3000, MOST_NODES = 600000 };
// Taking a card back looks like a mistake, so it is charged as several moves.
enum { TAKE_BACK_COST = 4 };

typedef struct {
  Position position;
  u16 cost, parent;
  u8 step, cursor;
} Child;

typedef struct {
  u16 parent;
  u8 step;
} Trace;

static Child *beam, *children;
static Trace (*traces)[WIDEST];
static Table seen;
static Queue ranking;

bool open_tidier(void) {
  beam = allocate(WIDEST * sizeof(Child));
  children = allocate(MOST_CHILDREN * sizeof(Child));
  traces = allocate(MOST_STEPS * sizeof *traces);
  return beam && children && traces && open_queue(&ranking, MOST_CHILDREN) &&
         open_table(&seen, 4 * WIDEST * MOST_STEPS * sizeof(Entry));
}

static int draws_for(int cards) { return (cards + deal.draw - 1) / deal.draw; }

static int waste_size(const Child *node) {
  return count_bits(places_left(&node->position) & (bit(node->cursor) - 1));
}

// The draws, and perhaps the recycle, that bring up the card in this place.
static int turns_to(const Child *node, int place) {
  Places left = places_left(&node->position);
  int size = count_bits(left), drawn = waste_size(node);
  int wanted = count_bits(left & (bit(place + 1) - 1));
  if (wanted >= drawn && ((wanted - drawn) % deal.draw == 0 || wanted == size)) {
    return draws_for(wanted - drawn);
  }
  return draws_for(size - drawn) + 1 + draws_for(wanted);
}

static Child child_of(const Child *node, int step) {
  Child child = *node;
  Cards card = bit(step % HOMEWARD);
  child.step = (u8)step;
  child.cost += node->position.home & card ? TAKE_BACK_COST : 1;
  if (node->position.talon & card) {
    child.cursor = deal.place[step % HOMEWARD];
    child.cost += turns_to(node, child.cursor);
  }
  take_step(&child.position, step);
  return child;
}

// The moves made, and a guess at those to come.
static int score(const Child *node) {
  const Position *position = &node->position;
  int waste = waste_size(node), stock = count_bits(position->talon) - waste;
  int to_play = 2 * count_bits(hidden_cards(position)) + count_bits(position->covers) + 2 * waste;
  return node->cost + to_play + stock + draws_for(stock) + count_bits(DECK & ~position->home);
}

static int expand(int size) {
  int count = 0;
  for (int each = 0; each < size; each++) {
    const Position *position = &beam[each].position;
    // A safe card in the stock isn't worth going for until it comes up.
    Cards forced = must_go_home(position) & position->up;
    EACH_STEP(step, forced ? ((Steps){forced, 0}) : free_steps(position)) {
      if (count == MOST_CHILDREN || !spend_node()) continue;
      children[count] = child_of(&beam[each], step);
      children[count].parent = (u16)each;
      count++;
    }
  }
  return count;
}

static bool is_new(const Child *node) {
  u64 key = rough_key(&node->position) + ((u64)waste_size(node) << MARKS_SHIFT);
  if (look_up(&seen, key)) return false;
  store(&seen, key, 1);
  return true;
}

// Moves the best children into the beam.
static int select_best(int count, int width, bool careful) {
  int size = 0;
  clear_queue(&ranking);
  while (count--) enqueue(&ranking, count, score(&children[count]));
  for (u32 best; size < width && dequeue(&ranking, &best);) {
    const Child *child = &children[best];
    if (!is_new(child) || (careful && solve(&child->position, NODES_A_CHECK) != WON)) continue;
    beam[size++] = *child;
  }
  return size;
}

// Improves on `line`, which costs `cost`, if it can. Returns whether it found any win.
static bool run_beam(const Child *start, int width, bool careful, Line *line, int cost) {
  clear_table(&seen);
  is_new(start);
  beam[0] = *start;
  for (int length = 1, size = 1; size && length <= MOST_STEPS; length++) {
    size = select_best(expand(size), width, careful);
    for (int each = 0; each < size; each++) {
      traces[length - 1][each] = (Trace){beam[each].parent, beam[each].step};
      if (beam[each].position.home != DECK) continue;
      if (beam[each].cost >= cost) return true;
      line->length = length;
      for (int at = each; length--; at = traces[length][at].parent) {
        line->steps[length] = traces[length][at].step;
      }
      return true;
    }
  }
  return false;
}

// Whether the line still works from `now` on, with the step at `later` taken first.
static bool can_come_first(Position position, const Line *line, int now, int later) {
  take_step(&position, line->steps[later]);
  for (int each = now; each < later; each++) {
    if (!has_step(free_steps(&position), line->steps[each])) return false;
    take_step(&position, line->steps[each]);
  }
  return true;
}

// Lines of one length differ in order. A good player turns a card as soon as that does no harm.
static void turn_cards_early(Position position, Line *line) {
  for (int now = 0; now < line->length; take_step(&position, line->steps[now++])) {
    Steps open = free_steps(&position);
    if (must_go_home(&position) == bit(line->steps[now] % HOMEWARD)) continue;
    for (int later = now; later < line->length; later++) {
      int step = line->steps[later];
      bool is_open = turns_a_card(&position, step) && has_step(open, step);
      // Only a card's first step turns another.
      open = steps_of(open, ~bit(step % HOMEWARD));
      if (is_open && can_come_first(position, line, now, later)) {
        __builtin_memmove(line->steps + now + 1, line->steps + now, later - now);
        line->steps[now] = (u8)step;
        break;
      }
    }
  }
}

void tidy(const Position *start, int cursor, Line *line) {
  Child first = {.position = *start, .cursor = (u8)cursor}, end = first;
  for (int each = 0; each < line->length; each++) end = child_of(&end, line->steps[each]);
  // The verdict is in, so this work has a budget of its own.
  Budget for_verdict = budget;
  open_budget(MOST_NODES, budget.stop);
  // About one deal in ten leads the whole beam astray. Then it keeps only what the solver can win.
  if (!run_beam(&first, WIDEST, false, line, end.cost)) {
    run_beam(&first, CAREFUL_WIDTH, true, line, end.cost);
  }
  budget = for_verdict;
  turn_cards_early(*start, line);
}
