#include "samples.h"

#include "../budget.h"

void open_samples(Samples *samples, Layout *layout, const Position *position) {
  u8 cards[CARDS], copies[KINDS] = {0};
  bool is_hidden[CARDS] = {0};
  for (int count = list_unseen(position, cards); count--;) is_hidden[cards[count]] = true;
  samples->count = 0;
  for (int hidden = false; hidden <= true; hidden++) {
    samples->showing = samples->count;
    for (int each = 0; each < layout->unseen_count; each++) {
      u8 *slot = layout->unseen[each];
      if (is_hidden[slot - layout->kinds] != hidden) continue;
      samples->slots[samples->count++] = slot;
      copies[*slot]++;
    }
  }
  for (int kind = 0, place = 0; kind < KINDS; kind++) {
    while (copies[kind]--) samples->kinds[place++] = (u8)kind;
  }
}

void deal_sample(const Samples *samples, u64 seed, int which, int of) {
  int count = samples->count;
  if (!count) return;
  u8 *slots[CARDS];
  for (int each = 0; each < count; each++) {
    slots[each] = samples->slots[each];
    *slots[each] = samples->kinds[each];
  }
  budget.seed = (seed + which + 1) * 0x9e3779b97f4a7c15u;
  int first = (which * count + (int)random_below(count)) / of;
  *slots[first] = samples->kinds[0];
  *slots[0] = samples->kinds[first];
  shuffle_slots(slots + 1, count - 1);
}
