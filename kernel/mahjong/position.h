// A table that is being cleared. Removing a tile never blocks another, so a free tile stays free.
#pragma once

#include "layout.h"

enum { MOST_PAIRS = 6 * KINDS };

typedef struct {
  u8 one, other;
} TilePair;

typedef struct {
  u8 blockers[TILES][SIDES];
  // For each kind, a bit for each of its tiles by rank: those on the table, and the free ones.
  u8 left[KINDS], free[KINDS];
  u64 matched;  // The kinds that have two or more free.
  int tiles;
} Heap;

static inline void update_matched(Heap *heap, int kind) {
  bool several = heap->free[kind] & (heap->free[kind] - 1);
  heap->matched = (heap->matched & ~bit(kind)) | (u64)several << kind;
}

static inline void free_if_open(Heap *heap, int place) {
  const u8 *blockers = heap->blockers[place];
  if (blockers[ON_TOP] || (blockers[ON_LEFT] && blockers[ON_RIGHT])) return;
  int kind = mahjong.kind[place];
  heap->free[kind] |= heap->left[kind] & bit(mahjong.rank[place]);
  update_matched(heap, kind);
}

static inline void take_tile(Heap *heap, int place) {
  int kind = mahjong.kind[place];
  heap->left[kind] &= ~bit(mahjong.rank[place]);
  heap->free[kind] &= heap->left[kind];
  update_matched(heap, kind);
  heap->tiles--;
  for (int side = 0; side < SIDES; side++) {
    const Places *blocked = &mahjong.blocks[place][side];
    for (int each = 0; each < blocked->count; each++) {
      if (!--heap->blockers[blocked->places[each]][side]) free_if_open(heap, blocked->places[each]);
    }
  }
}

static inline void take_tiles(Heap *heap, TilePair pair) {
  take_tile(heap, pair.one);
  take_tile(heap, pair.other);
}

// `ranks` has two bits.
static inline TilePair pair_of(int kind, int ranks) {
  const u8 *places = mahjong.alike[kind].places;
  return (TilePair){places[lowest_bit(ranks)], places[highest_bit(ranks)]};
}

// With all that are left of a kind free, they can go at once, however they are paired.
static inline bool is_safe_kind(const Heap *heap, int kind) {
  return heap->free[kind] == heap->left[kind];
}

static inline int worth_of(TilePair pair) {
  return mahjong.worth[pair.one] + mahjong.worth[pair.other];
}

Heap whole_heap(void);
int list_tile_pairs(const Heap *heap, TilePair *pairs);
