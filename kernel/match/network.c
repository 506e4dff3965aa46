#include "network.h"

#include "../budget.h"

// The oldest browsers have no vectors, so four units share a word.
enum { WORDS = UNITS / 4 };

typedef struct {
  u64 words[WORDS];
} Units;

// A unit is held with this added, so that it never borrows from its neighbour.
static const u64 NOTHING = 0x8000800080008000;

static Units rows[SIGNS];

void use_network(const Network *network) {
  static const Network *in_use;
  if (network == in_use) return;
  in_use = network;
  __builtin_memset(rows, 0, sizeof rows);
  for (int row = 0; row < SIGNS; row++)
    for (int unit = 0; unit < UNITS; unit++)
      rows[row].words[unit / 4] += (u64)network->weights[row][unit] << 16 * (unit % 4);
}

static inline Units with_signs(Units units, const Signs *signs) {
  for (int each = 0; each < signs->count; each++)
    for (int word = 0; word < WORDS; word++) units.words[word] += rows[signs->list[each]].words[word];
  return units;
}

static inline Units at_rest(void) {
  Units units;
  for (int word = 0; word < WORDS; word++) units.words[word] = NOTHING;
  return units;
}

static inline int sum_above_nothing(const u64 *words) {
  u64 sums = 0;
  for (int word = 0; word < WORDS / 2; word++) {
    u64 is_above = words[word] & NOTHING;
    sums += words[word] & (is_above - (is_above >> 15));
  }
  sums = (sums & 0xffff0000ffff) + (sums >> 16 & 0xffff0000ffff);
  return (int)(u32)(sums + (sums >> 32));
}

static inline int score(Units units) {
  budget.spent++;
  return sum_above_nothing(units.words) - sum_above_nothing(units.words + WORDS / 2);
}

int score_signs(const Signs *signs) { return score(with_signs(at_rest(), signs)); }

void score_choices(const Choices *choices, int scores[MOST_CHOICES]) {
  scores[0] = 0;
  if (choices->count == 1) return;
  Units shared = with_signs(at_rest(), &choices->shared);
  for (int each = 0; each < choices->count; each++)
    scores[each] = score(with_signs(shared, &choices->each[each]));
}

double power_of_e(double exponent) {
  double power = 1 + (exponent < -40 ? -40 : exponent > 40 ? 40 : exponent) / 1024;
  for (int times = 0; times < 10; times++) power *= power;
  return power;
}
