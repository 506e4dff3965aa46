// Klondike's tasks. Read position.h, then exact.c and relaxed.c.
#include "../budget.h"
#include "../games.h"
#include "exact.h"
#include "layout.h"

Verdict search_klondike(Task task) {
  Layout layout;
  if (task != SOLVE || !read_layout(&layout) || !read_exactly()) return MALFORMED;
  if (!open_solver()) return UNKNOWN;
  Position start = start_from(&layout);
  prepare_solver(&start);
  Verdict verdict = solve(&start, budget.limit);
  if (verdict == WON) {
    while (solution.length) write_step(solution.steps[--solution.length]);
  }
  return verdict;
}
