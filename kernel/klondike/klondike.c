// Klondike's tasks. Read position.h, then exact.c and relaxed.c.
#include "../budget.h"
#include "../games.h"
#include "chance.h"
#include "exact.h"
#include "fair.h"
#include "playout.h"
#include "tidy.h"

enum { GAMES_TO_GRADE = 200, SAMPLES_TO_PLAY = 8000, SAMPLES_TO_SOLVE = 40, NODES_A_SAMPLE = 5000 };
static const Player PLAIN = {.patience = 200, .foresight = 2};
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

static int count_wins(Layout *layout, Cards unseen, int games, Player player) {
  int won = 0;
  for (int game = 0; game < games; game++) {
    shuffle_unseen(layout, unseen);
    won += !play_out(start_from(layout), player);
  }
  return won;
}

static Verdict tally_games(Layout *layout, Cards unseen, int games, Player player) {
  int won = count_wins(layout, unseen, games, player);
  return write_tally(won, games - won, games);
}

static Verdict tally_verdicts(Layout *layout, Cards unseen) {
  int verdicts[MALFORMED] = {0};
  if (!open_solver()) return UNKNOWN;
  for (int sample = 0; sample < SAMPLES_TO_SOLVE; sample++) {
    shuffle_unseen(layout, unseen);
    Position start = start_from(layout);
    prepare_solver(&start);
    verdicts[solve(&start, NODES_A_SAMPLE)]++;
  }
  return write_tally(verdicts[WON], verdicts[LOST], SAMPLES_TO_SOLVE);
}

Verdict search_klondike(Task task) {
  Layout layout;
  Cards unseen = 0;
  if (!read_layout(&layout) || (task >= ADVISE && !read_unseen(&unseen)) || !read_exactly()) {
    return MALFORMED;
  }
  switch (task) {
    case GRADE: return tally_games(&layout, 0, GAMES_TO_GRADE, CARELESS);
    case ADVISE: return advise(&layout, unseen);
    case PLAY_SAMPLES: return tally_games(&layout, unseen, SAMPLES_TO_PLAY, PLAIN);
    case SOLVE_SAMPLES: return tally_verdicts(&layout, unseen);
    case CHANCE: return write_chance(&layout, unseen);
    default: return find_line(&layout, task == TIDY);
  }
}
