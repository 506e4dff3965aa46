// What foretells a win by fair hints, in a game with columns that build: how many samples a player
// who never peeks wins, how near it comes, and how much is unseen. How many the solver wins adds
// nothing to those.
#include "chance.h"

#include "../memory.h"
#include "judge.h"
#include "player.h"
#include "unseen.h"

enum { MOST_GAMES = 300, EFFORT = 400000, SAMPLES_TO_PROVE = 30, NODES_TO_PROVE = 1500 };
enum { A_NEAR_MISS = 10 };

// Fewer games by this player foretell as much as more by a quicker one.
static const Player STEADY = {16, 200, 0};

static bool every_sample_is_lost(u64 seed) {
  static Line line;
  u64 end = budget.spent + NODES_TO_PROVE;
  choose_weights(false);
  for (int sample = 0; sample < SAMPLES_TO_PROVE; sample++) {
    deal_sample(&seed);
    if (search_by_stages(end - budget.spent, &line) != LOST) return false;
  }
  return true;
}

Verdict write_omens(void) {
  u64 seed = line_up_unseen();
  if (!open_ideas()) return UNKNOWN;
  void *mark = memory_mark();
  int games = 0, won = 0, left = 0;
  u32 most_ideas = EFFORT / (rules.columns + 4);  // Each costs more with more columns.
  for (ideas_had = 0; games < MOST_GAMES && ideas_had < most_ideas; games++) {
    Position position;
    deal_sample(&seed);
    if (!set_up(&position, true)) return UNKNOWN;
    position = play_to_the_end(position, STEADY);
    won += is_won(&position);
    left += is_won(&position) ? 0 : shortfall(&position) + 1;
    free_since(mark);
  }
  // A game that can't be won may still come very near.
  if (!won && every_sample_is_lost(seed)) return LOST;
  write_omen(won + 0.3, games + 0.6);
  write_omen(A_NEAR_MISS * games, A_NEAR_MISS * games + left);
  return write_omen(unseen_count, unseen_count + 10);
}
