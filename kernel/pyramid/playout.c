#include "playout.h"

#include "../budget.h"
#include "relaxed.h"

enum { OVERLOOKS_ONE_IN = 10 };

static bool is_over(Position position) {
  return !(position.cards & PYRAMID) || position.time >= END_OF_PLAY;
}

bool careless_player_wins(Position position) {
  while (!is_over(position)) {
    Step steps[MOST_STEPS];
    int count = list_open_pairs(position, steps);
    bool sees = count && random_below(OVERLOOKS_ONE_IN);
    position = sees ? after_step(position, steps[random_below(count)]) : after_turning(position);
  }
  return !(position.cards & PYRAMID);
}

static Position plain_move(Position position) {
  Step steps[MOST_STEPS];
  Position best = after_turning(position);
  int best_score = -1;
  for (int each = list_open_pairs(position, steps); each--;) {
    Position after = after_step(position, steps[each]);
    int score = 4 * count_bits((position.cards ^ after.cards) & PYRAMID);
    score += 2 * count_bits(uncovered(after.cards) & ~uncovered(position.cards));
    if (score > best_score && could_clear(after.cards)) {
      best = after;
      best_score = score;
    }
  }
  return best;
}

Position play_this_pass(Position position) {
  while (!is_over(position) && stock_of(position)) position = plain_move(position);
  return position;
}
