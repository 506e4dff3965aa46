// Depth first. Every step removes cards, so no position comes twice in a line.
#include "exact.h"

#include "../budget.h"
#include "../memory.h"
#include "../table.h"
#include "relaxed.h"

enum { RESTART_UNIT = 500, NODES_TO_SHORTEN = 10000 };

// For each set of cards, 1 more than the earliest time at which it is known to lose. It then loses
// at every later time, since draws alone lead there.
static Table losses;
static int deadline;
static Pairs *found;

bool open_pair_search(void) { return open_relaxed_game() && open_table(&losses, memory_left()); }

void forget_losses(void) { clear_table(&losses); }

// The last two cards of their ranks can only leave together, and leaving sooner blocks nothing.
static bool is_forced(Position position, Step step) {
  Places rest = position.cards & (partners_of(step.first) | partners_of(step.second));
  return step.time <= position.time && count_bits(rest) == 2;
}

static int rate(Position position, Step step) {
  int wait = step.time > position.time ? step.time - position.time : 0;
  if (step.time / PASS > position.time / PASS) wait -= PASS - TALON_SIZE;
  int from_pyramid = (step.first < PYRAMID_SIZE) + (step.second < PYRAMID_SIZE);
  return 64 * from_pyramid - 32 * wait + step.first % PYRAMID_SIZE + noise(128);
}

static int list_best_first(Position position, Step *steps) {
  int count = list_pairs(position, deadline, steps);
  for (int each = 0; each < count; each++) {
    Step step = steps[each];
    if (is_forced(position, step)) {
      steps[0] = step;
      return 1;
    }
    step.score = rate(position, step);
    int place = each;
    for (; place && steps[place - 1].score < step.score; place--) steps[place] = steps[place - 1];
    steps[place] = step;
  }
  return count;
}

static Verdict visit(Position position, int depth) {
  if (!(position.cards & PYRAMID)) {
    found->length = depth;
    return WON;
  }
  if (!could_clear(position.cards)) return LOST;
  int lost_from = (int)look_up(&losses, position.cards);
  if (lost_from && position.time >= lost_from - 1) return LOST;
  if (!spend_node()) return UNKNOWN;
  Step steps[MOST_STEPS];
  int count = list_best_first(position, steps);
  for (int each = 0; each < count; each++) {
    Verdict verdict = visit(after_step(position, steps[each]), depth + 1);
    if (verdict == WON) found->steps[depth] = steps[each];
    if (verdict != LOST) return verdict;
  }
  store(&losses, position.cards, position.time + 1);
  return LOST;
}

static Verdict attempt(const void *start) { return visit(*(const Position *)start, 0); }

Verdict find_pairs(Position start, u64 nodes, Pairs *line) {
  deadline = END_OF_PLAY;
  found = line;
  return with_restarts(attempt, &start, RESTART_UNIT, nodes);
}

static int last_time(const Pairs *line) {
  int last = 0;
  for (int each = 0; each < line->length; each++) {
    Step step = line->steps[each];
    if (step.second >= PYRAMID_SIZE && step.time > last) last = step.time;
  }
  return last;
}

// What is lost by one deadline is lost by an earlier, so the table serves throughout.
void shorten_pairs(Position start, Pairs *line) {
  Budget before = budget;
  open_budget(NODES_TO_SHORTEN, before.stop);
  found = line;
  while ((deadline = last_time(line))) {
    if (with_restarts(attempt, &start, RESTART_UNIT, NODES_TO_SHORTEN) != WON) break;
  }
  budget = before;
}
