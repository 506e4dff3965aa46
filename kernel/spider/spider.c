// Spider's tasks. Read position.h, then disorder.h, layers.c and stages.c; for hints, plans.c.
#include "../budget.h"
#include "../games.h"
#include "blind.h"
#include "fair.h"
#include "layout.h"
#include "solve.h"

enum { GAMES_TO_GRADE = 40, GRADER_CARELESSNESS = 60, SHORT_SIGHT = 4 };
// The grader hardly ever wins with four suits, so there it passes by turning half the hidden cards.
enum { HIDDEN_IN_A_PASS = 22 };

static Line line;

static Verdict find_line(const Layout *layout, bool short_one) {
  Position start = position_of(layout);
  Verdict verdict = solve_spider(&start, budget.limit, &line);
  if (verdict != WON) return verdict;
  if (short_one) shorten(&start, &line);
  write_line(start, &line);
  return WON;
}

static Verdict find_plan(Layout *layout) {
  const Line *plan = best_line(layout);
  if (!plan) return UNKNOWN;
  write_line(position_of(layout), plan);
  return WON;
}

static int count_suits(const Layout *layout) {
  u64 suits = 0;
  for (int card = 0; card < layout->cards; card++) suits |= bit(layout->kinds[card] % SUITS);
  return count_bits(suits);
}

static Verdict tally_games(Layout *layout, int games, bool must_win) {
  int passed = 0;
  for (int game = 0; game < games; game++) {
    shuffle_slots(layout->unseen, layout->unseen_count);
    Position position = position_of(layout);
    play_to_end(&position);
    if (budget_is_spent()) return UNKNOWN;
    passed += must_win ? is_won(&position) : position.hidden <= HIDDEN_IN_A_PASS;
  }
  return write_tally(passed, games - passed, games);
}

// It weighs one position for each suit, so that at every level it wins some deals and not others.
static Verdict grade(Layout *layout) {
  int suits = count_suits(layout);
  if (!suits || !open_player(suits, SHORT_SIGHT, GRADER_CARELESSNESS)) return UNKNOWN;
  return tally_games(layout, GAMES_TO_GRADE, suits < SUITS);
}

// Hints search more widely than the network's games did, which counts for more with more to come.
static Verdict write_chance(Layout *layout) {
  write_omen(foretell(layout), 1);
  return write_omen(MOST_DEALS + 2 * layout->deals, 4 * MOST_DEALS);
}

Verdict search_spider(Task task) {
  Layout layout;
  if (!read_spider_layout(&layout) || (task >= ADVISE && !read_spider_unseen(&layout)) ||
      !read_exactly()) {
    return MALFORMED;
  }
  switch (task) {
    case GRADE: return grade(&layout);
    case ADVISE: return find_plan(&layout);
    case CHANCE: return write_chance(&layout);
    case SOLVE:
    case TIDY: return find_line(&layout, task == TIDY);
    default: return MALFORMED;
  }
}
