#include "budget.h"

Budget budget;

void open_budget(u64 nodes, const volatile u32 *stop) {
  budget = (Budget){.limit = nodes, .run_limit = nodes, .stop = stop};
}

static u64 least(u64 one, u64 other) { return one < other ? one : other; }

// The lengths are Luby's, 1 1 2 1 1 2 4 …, which suit a search whose best length is unknown.
Verdict with_restarts(Verdict (*attempt)(const void *), const void *start, u64 unit, u64 nodes) {
  u64 end = budget.spent + least(nodes, budget.limit), series = 1, length = 1;
  Verdict verdict = UNKNOWN;
  for (budget.run = 0; !verdict && budget.spent < end && !budget_is_spent(); budget.run++) {
    budget.run_limit = least(budget.spent + unit * length, least(end, budget.limit));
    verdict = attempt(start);
    if (length == (series & -series)) {
      series++;
      length = 1;
    } else {
      length *= 2;
    }
  }
  budget.run = 0;
  budget.run_limit = budget.limit;
  return verdict;
}
