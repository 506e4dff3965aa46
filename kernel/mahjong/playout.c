#include "playout.h"

#include "../budget.h"

enum { GAMES_A_CHOICE = 3000, MOST_SAMPLES = 400 };
// With three free, the choice is an informed one. With two, it may be better to wait for a third.
enum { FOR_THREE_FREE = 16, FOR_SAFETY = 1000 };

bool careless_player_clears(Heap heap) {
  TilePair pairs[MOST_PAIRS];
  for (int count; (count = list_tile_pairs(&heap, pairs));) {
    take_tiles(&heap, pairs[random_below(count)]);
  }
  return !heap.tiles;
}

static int plain_score(const Heap *heap, TilePair pair) {
  int kind = mahjong.kind[pair.one];
  if (is_safe_kind(heap, kind)) return FOR_SAFETY;
  return worth_of(pair) + FOR_THREE_FREE * (count_bits(heap->free[kind]) == 3);
}

bool plain_player_clears(Heap heap) {
  TilePair pairs[MOST_PAIRS];
  for (int count; (count = list_tile_pairs(&heap, pairs));) {
    int best = 0, most = -1;
    for (int each = 0; each < count && most < FOR_SAFETY; each++) {
      int score = plain_score(&heap, pairs[each]);
      if (score > most) most = score, best = each;
    }
    take_tiles(&heap, pairs[best]);
  }
  return !heap.tiles;
}

bool choose_pair_fairly(TilePair *best) {
  TilePair pairs[MOST_PAIRS];
  int wins[MOST_PAIRS] = {0};
  Heap start = whole_heap();
  int count = list_tile_pairs(&start, pairs), chosen = 0;
  if (!count) return false;
  for (int sample = 0; sample < MOST_SAMPLES && sample * count < GAMES_A_CHOICE; sample++) {
    shuffle_unseen_tiles();
    start = whole_heap();
    for (int each = 0; each < count; each++) {
      Heap after = start;
      take_tiles(&after, pairs[each]);
      wins[each] += plain_player_clears(after);
    }
  }
  for (int each = 1; each < count; each++) {
    int lead = wins[each] - wins[chosen];
    if (lead > 0 || (!lead && worth_of(pairs[each]) > worth_of(pairs[chosen]))) chosen = each;
  }
  *best = pairs[chosen];
  return true;
}
