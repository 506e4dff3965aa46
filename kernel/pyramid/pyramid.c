// Pyramid's tasks. Read position.h, then exact.c and relaxed.c.
#include "../budget.h"
#include "../games.h"
#include "exact.h"
#include "fair.h"
#include "playout.h"

enum { GAMES_TO_GRADE = 400 };
enum { DRAW = PLACES };

static void write_pair(const Layout *layout, Step step) {
  write_byte(layout->cards[step.first]);
  write_byte(layout->cards[step.second]);
}

static Verdict write_line(const Layout *layout, bool short_one) {
  Position start = position_from(layout);
  Pairs line;
  Verdict verdict = find_pairs(start, budget.limit, &line);
  if (verdict != WON) return verdict;
  if (short_one) shorten_pairs(start, &line);
  for (int each = 0; each < line.length; each++) write_pair(layout, line.steps[each]);
  return WON;
}

static Verdict write_advice(Layout *layout) {
  Step step;
  if (choose_fairly(layout, &step)) write_pair(layout, step);
  else write_byte(DRAW);
  return WON;
}

static Verdict write_grade(const Layout *layout) {
  Position start = position_from(layout);
  int won = 0;
  for (int game = 0; game < GAMES_TO_GRADE; game++) won += careless_player_wins(start);
  return write_tally(won, GAMES_TO_GRADE - won, GAMES_TO_GRADE);
}

Verdict search_pyramid(Task task) {
  Layout layout;
  if (!read_places(&layout) || (task >= ADVISE && !read_unseen_places(&layout))) return MALFORMED;
  if (!read_exactly()) return MALFORMED;
  if (!open_pair_search()) return UNKNOWN;
  switch (task) {
    case GRADE: return write_grade(&layout);
    case ADVISE: return write_advice(&layout);
    case CHANCE: return write_pyramid_omens(&layout);
    default: return write_line(&layout, task == TIDY);
  }
}
