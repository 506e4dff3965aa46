// Pyramid's tasks. Read position.h, then exact.c and relaxed.c.
#include "../budget.h"
#include "../games.h"
#include "exact.h"
#include "fair.h"
#include "playout.h"

enum { GAMES_TO_GRADE = 400, SAMPLES_TO_PLAY = 2000 };
enum { SAMPLES_TO_SOLVE = 100, NODES_A_SAMPLE = 5000 };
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

static Verdict count_wins(Layout *layout, int games, bool (*wins)(Position)) {
  int won = 0;
  for (int game = 0; game < games; game++) {
    shuffle_unseen_places(layout);
    won += wins(position_from(layout));
  }
  return write_tally(won, games - won, games);
}

static Verdict count_verdicts(Layout *layout) {
  int verdicts[MALFORMED] = {0};
  for (int sample = 0; sample < SAMPLES_TO_SOLVE; sample++) {
    Pairs line;
    shuffle_unseen_places(layout);
    forget_losses();
    verdicts[find_pairs(position_from(layout), NODES_A_SAMPLE, &line)]++;
  }
  return write_tally(verdicts[WON], verdicts[LOST], SAMPLES_TO_SOLVE);
}

Verdict search_pyramid(Task task) {
  Layout layout;
  if (!read_places(&layout) || (task >= ADVISE && !read_unseen_places(&layout))) return MALFORMED;
  if (!read_exactly()) return MALFORMED;
  if (!open_pair_search()) return UNKNOWN;
  switch (task) {
    case GRADE: return count_wins(&layout, GAMES_TO_GRADE, careless_player_wins);
    case ADVISE: return write_advice(&layout);
    case PLAY_SAMPLES: return count_wins(&layout, SAMPLES_TO_PLAY, plain_player_wins);
    case CHANCE: return write_pyramid_omens(&layout);
    case SOLVE_SAMPLES: return count_verdicts(&layout);
    default: return write_line(&layout, task == TIDY);
  }
}
