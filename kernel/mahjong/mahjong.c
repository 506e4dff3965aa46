// Mahjong's tasks. Read position.h, then exact.c.
#include "../budget.h"
#include "../games.h"
#include "exact.h"
#include "playout.h"

enum { CARELESS_GAMES = 400, PLAIN_GAMES = 2000, SOLVED_GAMES = 100, NODES_A_GAME = 1000 };

static Verdict write_pairs(const TilePair *pairs, int count) {
  for (int each = 0; each < count; each++) {
    write_byte(pairs[each].one);
    write_byte(pairs[each].other);
  }
  return WON;
}

static Verdict play_sample(Task task) {
  Clearance line;
  shuffle_unseen_tiles();
  if (task == SOLVE_SAMPLES) return find_clearance(NODES_A_GAME, &line);
  return (task == GRADE ? careless_player_clears : plain_player_clears)(whole_heap()) ? WON : LOST;
}

static Verdict tally(Task task, int games) {
  int verdicts[MALFORMED] = {0};
  for (int game = 0; game < games; game++) verdicts[play_sample(task)]++;
  return write_tally(verdicts[WON], verdicts[LOST], games);
}

static Verdict write_chance(void) {
  enum { GAMES = 400 };
  int won = 0;
  for (int game = 0; game < GAMES; game++) won += play_sample(CHANCE) == WON;
  return write_omen(won, GAMES);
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
    case GRADE: return tally(task, CARELESS_GAMES);
    case ADVISE: return write_pairs(&pair, choose_pair_fairly(&pair));
    case PLAY_SAMPLES: return tally(task, PLAIN_GAMES);
    case CHANCE: return write_chance();
    case SOLVE_SAMPLES: return tally(task, SOLVED_GAMES);
    default: return solve(task == TIDY);
  }
}
