#include "position.h"

Heap whole_heap(void) {
  Heap heap = {.tiles = mahjong.tiles};
  __builtin_memcpy(heap.blockers, mahjong.blockers, sizeof heap.blockers);
  for (int kind = 0; kind < KINDS; kind++) heap.left[kind] = bit(mahjong.alike[kind].count) - 1;
  for (int place = 0; place < TILES; place++) {
    if (mahjong.kind[place] != NO_TILE) free_if_open(&heap, place);
  }
  return heap;
}

int list_tile_pairs(const Heap *heap, TilePair *pairs) {
  int count = 0;
  EACH_BIT(kind, heap->matched) {
    for (int one = heap->free[kind]; one; one &= one - 1) {
      for (int other = one & (one - 1); other; other &= other - 1) {
        pairs[count++] = pair_of(kind, (one & -one) | (other & -other));
      }
    }
  }
  return count;
}
