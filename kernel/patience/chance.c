// What foretells a win by fair hints, in a game with columns that build.
#include "chance.h"

#include "../memory.h"
#include "judge.h"
#include "player.h"
#include "unseen.h"

enum { MOST_GAMES = 200, NODES_TO_PLAY = 5000 };

Verdict write_omens(void) {
  u64 seed = line_up_unseen();
  if (!open_ideas()) return UNKNOWN;
  void *mark = memory_mark();
  int games = 0, won = 0;
  for (; games < MOST_GAMES && budget.spent < NODES_TO_PLAY; games++) {
    Position position;
    deal_sample(&seed);
    if (!set_up(&position, true)) return UNKNOWN;
    position = play_to_the_end(position, (Player){8, 60, 0});
    won += is_won(&position);
    free_since(mark);
  }
  return write_omen(won, games);
}
