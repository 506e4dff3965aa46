#include "judge.h"

// There are no vectors in the page, so four units share each 64-bit sum.
static void add_weights(const Signs *signs, int *units) {
  enum { WORDS = UNITS / 8 };
  const u64 EVERY_OTHER_BYTE = 0x00ff00ff00ff00ffu;
  u64 even[WORDS] = {0}, odd[WORDS] = {0};
  for (int each = 0; each < signs->count; each++) {
    for (int word = 0; word < WORDS; word++) {
      u64 weights;
      __builtin_memcpy(&weights, &network.weights[signs->list[each]][8 * word], sizeof weights);
      even[word] += weights & EVERY_OTHER_BYTE;
      odd[word] += weights >> 8 & EVERY_OTHER_BYTE;
    }
  }
  u16 evens[UNITS / 2], odds[UNITS / 2];
  __builtin_memcpy(evens, even, sizeof evens);
  __builtin_memcpy(odds, odd, sizeof odds);
  for (int pair = 0; pair < UNITS / 2; pair++) {
    units[2 * pair] = evens[pair] - ZERO_WEIGHT * signs->count;
    units[2 * pair + 1] = odds[pair] - ZERO_WEIGHT * signs->count;
  }
}

int worth_of(const Position *position, const Unseen *unseen) {
  Signs signs;
  int units[UNITS];
  read_signs(position, unseen, &signs);
  add_weights(&signs, units);
  const short *says = network.says[position->deals];
  int sum = says[0] * units[0];
  for (int unit = 1; unit < UNITS; unit++) {
    int level = units[unit] < 0 ? 0 : units[unit] < FULL_UNIT ? units[unit] : FULL_UNIT;
    sum += says[unit] * (level * level / FULL_UNIT);
  }
  return sum / (FULL_UNIT * FULL_SAY / WORTH_OF_E);
}

double chance_at(int worth) {
  // With no library, e to the x is taken as (1 + x / 1024) to the 1024th.
  double odds = 1 + worth / (1024.0 * WORTH_OF_E);
  for (int squarings = 0; squarings < 10; squarings++) odds *= odds;
  return odds / (1 + odds);
}
