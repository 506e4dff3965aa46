#include "solve.h"

#include "../budget.h"
#include "proof.h"
#include "stages.h"
#include "tidy.h"

// The widest fits the page's 64 MB.
static const int WIDTHS[] = {12, 32, 96, 256, 768, 2048, 6144, 12288, 4096, 4096, 12288, 12288};
enum { TRIES = sizeof WIDTHS / sizeof *WIDTHS, WIDENING_TRIES = 8 };
enum { NOISE = 20, POSITIONS_A_WIDTH = 64 };
// The dearer a move is made, the shorter the line, but the less likely that the beam finds one.
static const int TIDY_MOVE_COSTS[] = {110, 70, 40};
enum { TIDY_TRIES = sizeof TIDY_MOVE_COSTS / sizeof(int), TIDY_WIDTH = 160, TIDY_NODES = 100000 };

static Verdict try_each_width(const Position *start, Line *line) {
  for (int each = 0; each < TRIES && budget.spent < budget.run_limit && !*budget.stop; each++) {
    // More noise sends the late tries another way than those that failed.
    bool widening = each < WIDENING_TRIES;
    if (find_win(start, WIDTHS[each], widening ? NOISE : 3 * NOISE, line)) return WON;
    // Each deal to come multiplies the positions, and so makes a proof less likely.
    u32 most = WIDTHS[each] * POSITIONS_A_WIDTH >> start->deals * start->deals;
    Verdict verdict = widening ? search_everything(start, most, line) : UNKNOWN;
    if (verdict) return verdict;
  }
  return UNKNOWN;
}

Verdict solve_spider(const Position *start, u64 nodes, Line *line) {
  if (budget.spent + nodes < budget.limit) budget.run_limit = budget.spent + nodes;
  set_costs(&SIGHTED);
  Verdict verdict = try_each_width(start, line);
  budget.run_limit = budget.limit;
  return verdict;
}

void shorten(const Position *start, Line *line) {
  static Line other;
  tidy_line(start, line);
  Budget for_verdict = budget;
  open_budget(TIDY_NODES, budget.stop);
  Weights thrifty = SIGHTED;
  for (int each = 0; each < TIDY_TRIES; each++) {
    thrifty.move = TIDY_MOVE_COSTS[each];
    set_costs(&thrifty);
    if (!find_win(start, TIDY_WIDTH, 0, &other)) continue;
    tidy_line(start, &other);
    if (other.length < line->length) *line = other;
    break;
  }
  budget = for_verdict;
}
