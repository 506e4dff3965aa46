// Klondike's tasks. Read position.h, then exact.c and relaxed.c.
#include "../budget.h"
#include "../games.h"
#include "chance.h"
#include "exact.h"
#include "fair.h"
#include "playout.h"
#include "tidy.h"

enum { GAMES_TO_GRADE = 200 };
static const Player CARELESS = {.carelessness = 40, .patience = 200, .foresight = 2};

static Verdict find_line(const Layout *layout, bool short_one) {
  if ((short_one && !open_tidier()) || !open_solver()) return UNKNOWN;
  Position start = start_from(layout);
  prepare_solver(&start);
  Verdict verdict = solve(&start, budget.limit);
  if (verdict != WON) return verdict;
  Line line = solution;
  if (short_one) tidy(&start, layout->waste_size, &line);
  for (int each = 0; each < line.length; each++) write_step(line.steps[each]);
  return WON;
}

static Verdict grade(const Layout *layout) {
  Position start = start_from(layout);
  int won = 0;
  for (int game = 0; game < GAMES_TO_GRADE; game++) won += !play_out(start, CARELESS);
  return write_tally(won, GAMES_TO_GRADE - won, GAMES_TO_GRADE);
}

Verdict search_klondike(Task task) {
  Layout layout;
  Cards unseen = 0;
  if (!read_layout(&layout) || (task >= ADVISE && !read_unseen(&unseen)) || !read_exactly()) {
    return MALFORMED;
  }
  switch (task) {
    case GRADE: return grade(&layout);
    case ADVISE: return advise(&layout, unseen);
    case CHANCE: return write_chance(&layout, unseen);
    default: return find_line(&layout, task == TIDY);
  }
}
