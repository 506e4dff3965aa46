// A player who looks one step ahead, misjudges it, and never takes a move back.
#include "playout.h"

#include "../budget.h"

enum { CARELESSNESS = 45, PATIENCE = 120 };

static bool wins(Position position, Table *visited) {
  clear_table(visited);
  for (int turn = 0; turn < PATIENCE && !is_won(&position); turn++) {
    is_new_position(visited, &position);
    Step steps[MOST_STEPS];
    Position best;
    int best_score = INT32_MAX;
    for (int each = list_steps(&position, steps); each--;) {
      Position child = position;
      int moves = take_step(&child, steps[each]);
      int score = judge(&child, moves) + (int)random_below(CARELESSNESS);
      if (score >= best_score || look_up(visited, mixed_key(&child))) continue;
      best = child;
      best_score = score;
    }
    if (best_score == INT32_MAX) return false;
    position = best;
  }
  return is_won(&position);
}

int careless_wins(const Position *start, int games) {
  Table visited;
  if (!open_table(&visited, 0)) return -1;
  int won = 0;
  while (games--) won += wins(*start, &visited);
  return won;
}
