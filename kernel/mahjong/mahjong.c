// Mahjong's tasks. Read position.h, then exact.c.
#include "../budget.h"
#include "../games.h"
#include "exact.h"
#include "playout.h"

enum { CARELESS_GAMES = 400 };
enum { GAMES_TO_FORETELL = 1000, SOLVED_TO_FORETELL = 100, NODES_TO_FORETELL = 600 };

static Verdict write_pairs(const TilePair *pairs, int count) {
  for (int each = 0; each < count; each++) {
    write_byte(pairs[each].one);
    write_byte(pairs[each].other);
  }
  return WON;
}

static Verdict write_grade(void) {
  int won = 0;
  for (int game = 0; game < CARELESS_GAMES; game++) won += careless_player_clears(whole_heap());
  return write_tally(won, CARELESS_GAMES - won, CARELESS_GAMES);
}

// They are how many samples the plain player clears, how many can be cleared at all, and how much
// is unseen. That player draws on no seed, so two positions meet the same samples.
static Verdict write_omens(void) {
  int cleared = 0, possible = 0, solved = 0;
  for (int game = 0; game < GAMES_TO_FORETELL; game++) {
    shuffle_unseen_tiles();
    cleared += plain_player_clears(whole_heap());
  }
  u64 seed = budget.seed;
  for (; solved < SOLVED_TO_FORETELL && budget.spent < NODES_TO_FORETELL; solved++) {
    Clearance line;
    budget.seed = seed;
    shuffle_unseen_tiles();
    seed = budget.seed;
    possible += find_clearance(NODES_TO_FORETELL / 10, &line) != LOST;
  }
  if (!cleared && !possible) return LOST;
  write_omen(cleared, GAMES_TO_FORETELL);
  write_omen(possible, solved);
  return write_omen(mahjong.unseen_count, mahjong.unseen_count + 10);
}

static Verdict solve(bool tidily) {
  Clearance line;
  Verdict verdict = find_clearance(budget.limit, &line);
  if (verdict != WON) return verdict;
  if (tidily) tidy_clearance(&line);
  return write_pairs(line.pairs, line.length);
}

Verdict search_mahjong(Task task) {
  if (!read_tiles() || (task >= ADVISE && !read_unseen_tiles()) || !read_exactly()) return MALFORMED;
  TilePair pair;
  switch (task) {
    case GRADE: return write_grade();
    case ADVISE: return write_pairs(&pair, choose_pair_fairly(&pair));
    case CHANCE: return write_omens();
    default: return solve(task == TIDY);
  }
}
