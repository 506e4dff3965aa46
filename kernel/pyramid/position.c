#include "position.h"

Ranks ranks;

static int pairs_among(Places open, int time, Step *steps) {
  int count = 0;
  EACH_BIT(first, open) {
    Places later = partners_of(first) & open & -bit(first);
    for (; later; later &= later - 1) steps[count++] = (Step){first, lowest_bit(later), time, 0};
  }
  return count;
}

int list_open_pairs(Position position, Step *steps) {
  Places open = uncovered(position.cards) | waste_top(position) | stock_top(position);
  return pairs_among(open, position.time, steps);
}

// A pair is listed only at its first chance. A later one leaves the same cards at a later time,
// and draws alone lead there from the earlier.
int list_pairs(Position position, int deadline, Step *steps) {
  Places open = uncovered(position.cards), talon = position.cards & ~PYRAMID;
  Places top = waste_top(position), buried = top ? top - 1 : 0;
  int count = pairs_among(open, position.time, steps);
  EACH_BIT(place, talon) {
    int time = start_of_pass(position.time) + (buried & bit(place) ? PASS : 0) + place;
    if (time >= deadline) continue;
    Places rest = talon & -bit(place + 1), next = rest & -rest, partners = partners_of(place);
    for (Places mates = partners & open; mates; mates &= mates - 1) {
      steps[count++] = (Step){lowest_bit(mates), place, time, 0};
    }
    if (partners & next) steps[count++] = (Step){place, lowest_bit(next), time, 0};
  }
  return count;
}
