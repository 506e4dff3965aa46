// Games in which a free card goes on the waste if it is one rank above or below the top card.
#pragma once

#include "../games.h"

Verdict search_climbing(Task task);

// In most of these games a careless player hardly ever wins. So to grade a deal, each game counts
// for its share of the work done, in percent.
static inline Verdict write_work_done(int total, int games) {
  return write_tally(total, 100 * games - total, 100 * games);
}
