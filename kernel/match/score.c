#include "score.h"

double lead_of(const Game *game, const Hand *hand, int seat) {
  double lead = 0;
  for (int other = 0; other < hand->seats; other++) lead += hand->points[seat] - hand->points[other];
  return (game->lowest_wins ? -lead : lead) / (hand->seats - 1);
}

bool ends_the_match(const Score *score, const Hand *hand) {
  for (int seat = 0; seat < hand->seats; seat++)
    if (score->totals[seat] + hand->points[seat] >= score->goal) return true;
  return false;
}

double chance_of_match(const Game *game, const Score *score, const Hand *hand, int seat) {
  int totals[SEATS], most = -score->goal;
  for (int each = 0; each < hand->seats; each++) {
    totals[each] = score->totals[each] + hand->points[each];
    if (totals[each] > most) most = totals[each];
  }
  double left = score->goal - most + game->network->overrun, odds = 0;
  // At the end any lead is decisive, and a tie plays on.
  double spread = most >= score->goal ? 0.01 : game->network->pace * __builtin_sqrt(left);
  for (int each = 0; each < hand->seats; each++)
    odds += power_of_e((totals[each] - totals[seat]) / (game->lowest_wins ? -spread : spread));
  return 1 / odds;
}
