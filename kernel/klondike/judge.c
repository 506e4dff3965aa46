// In whole numbers, so that every machine gives the same advice.
#include "judge.h"

// Sums along a chain are FINE times finer than the weights.
enum { FINE = 32, UNIT_BITS = __builtin_ctz(UNIT) };

// With no vectors to use, a loop's own counting would take half the time.
#define EACH_UNIT(unit) _Pragma("GCC unroll 32") for (int unit = 0; unit < WIDTH; unit++)

typedef int Row[WIDTH];
typedef const Weight *Weights;

static void pass_on(int *restrict to, const int *from, Weights gate, Weights add, Weights more) {
  EACH_UNIT(unit) {
    to[unit] = (gate[unit] * from[unit] >> UNIT_BITS) + FINE * (add[unit] + more[unit]);
  }
}

static void sum_tallies(const Features *features, const Weight rows[][WIDTH], int *restrict sums) {
  for (int each = 0; each < TALLIES; each++) {
    Weights row = rows[features->tallies[each]];
    EACH_UNIT(unit) sums[unit] += row[unit];
  }
}

static void pool_cards(const Network *net, const Features *features, int *restrict pooled) {
  static const Row NOTHING;
  Row table = {0}, down[LANE_COUNT + 1], up[LANE_COUNT], suits[4] = {0};
  sum_tallies(features, net->tallies, table);
  EACH_UNIT(unit) {
    down[LANE_COUNT][unit] = FINE * net->above_kings[features->tallies[0]][unit];
  }
#define ABOVE(lane) down[(lane) + 2 < LANE_COUNT ? (lane) + 2 : LANE_COUNT]
  for (int low = 0, high = LANE_COUNT - 1; low < LANE_COUNT; low++, high--) {
    const typeof(*net->down) *link = &net->down[features->lanes[high]];
    pass_on(down[high], ABOVE(high), link->gate, link->add, net->exits_down[features->exits[high]]);
    link = &net->up[features->lanes[low]];
    const int *below = low < 2 ? NOTHING : up[low - 2];
    pass_on(up[low], below, link->gate, link->add, net->exits_up[features->exits[low]]);
  }
  EACH_BIT(card, features->in_play) {
    const typeof(*net->suit) *link = &net->suit[features->links[card]];
    Weights facts[FACTS];
    for (int each = 0; each < FACTS; each++) facts[each] = net->facts[features->facts[card][each]];
    const int *parents = ABOVE(card / 2), *children = up[card / 2];
    int *suit = suits[suit_of(card)];
    EACH_UNIT(unit) {
      int own = table[unit];
      for (int each = 0; each < FACTS; each++) own += facts[each][unit];
      int sum = FINE * own + parents[unit] + children[unit] + suit[unit];
      pooled[unit] += sum > 0 ? sum : 0;
      suit[unit] = (link->gate[unit] * suit[unit] >> UNIT_BITS) + FINE * link->add[unit];
    }
  }
}

// The logistic function, with e to the x as (1 + x/1024) to the 1024.
static int chance_from(double logit) {
  double against = 1 - (logit > 20 ? 20 : logit < -20 ? -20 : logit) / 1024;
  for (int each = 0; each < 10; each++) against *= against;
  return (int)(CERTAIN / (1 + against));
}

int judge_turn(const Position *position, int cover) {
  const Network *net = &networks.by_draw[deal.draw == 3];
  Features features;
  describe_turn(position, cover, &features);
  Row pooled = {0}, tallies = {0}, upper = {0};
  pool_cards(net, &features, pooled);
  sum_tallies(&features, net->upper_tallies, tallies);
  for (int lower = 0; lower < WIDTH; lower++) {
    int strength = pooled[lower] / FINE;
    EACH_UNIT(unit) upper[unit] += strength * net->upper[lower][unit];
  }
  int64_t logit = 0;
  for (int unit = 0; unit < WIDTH; unit++) {
    int64_t sum = upper[unit] + UNIT * POOLING * tallies[unit];
    logit += sum > 0 ? sum * net->out[unit] : 0;
  }
  return chance_from((double)logit / (UNIT * UNIT * UNIT * POOLING));
}
