// Spider's tasks. Read position.h, then disorder.h, layers.c and stages.c.
#include "../budget.h"
#include "../games.h"
#include "blind.h"
#include "layout.h"
#include "solve.h"

enum { GAMES_TO_GRADE = 40, SAMPLES_TO_PLAY = 160, SAMPLES_TO_SOLVE = 24, NODES_A_SAMPLE = 8000 };
enum { ADVISER_WIDTH = 256, PLAIN_WIDTH = 4, GRADER_CARELESSNESS = 60 };
enum { SHORT_SIGHT = 4, LONG_SIGHT = 10 };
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

static Verdict find_plan(const Layout *layout) {
  Position start = position_of(layout), end = start;
  if (!open_player(ADVISER_WIDTH, LONG_SIGHT, 0) || !play_to_news(&end, &line)) return UNKNOWN;
  write_line(start, &line);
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

static Verdict write_chance(Layout *layout) {
  enum { GAMES = 16 };
  int won = 0;
  if (!open_player(PLAIN_WIDTH, SHORT_SIGHT, 0)) return UNKNOWN;
  for (int game = 0; game < GAMES; game++) {
    shuffle_slots(layout->unseen, layout->unseen_count);
    Position position = position_of(layout);
    play_to_end(&position);
    won += is_won(&position);
  }
  return write_omen(won, GAMES);
}

static Verdict tally_verdicts(Layout *layout) {
  int verdicts[MALFORMED] = {0};
  for (int sample = 0; sample < SAMPLES_TO_SOLVE; sample++) {
    shuffle_slots(layout->unseen, layout->unseen_count);
    Position start = position_of(layout);
    verdicts[solve_spider(&start, NODES_A_SAMPLE, &line)]++;
  }
  return write_tally(verdicts[WON], verdicts[LOST], SAMPLES_TO_SOLVE);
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
    case PLAY_SAMPLES:
      if (!open_player(PLAIN_WIDTH, SHORT_SIGHT, 0)) return UNKNOWN;
      return tally_games(&layout, SAMPLES_TO_PLAY, true);
    case SOLVE_SAMPLES: return tally_verdicts(&layout);
    case CHANCE: return write_chance(&layout);
    default: return find_line(&layout, task == TIDY);
  }
}
