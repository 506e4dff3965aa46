// Four functions share a word. Each lane holds a position's weight less the end's, plus half the
// lane's range, so its top bit is set for as long as the end is open.
#include "pagodas.h"

#include "../memory.h"
#include "simplex.h"

enum { LANES = 4, LANE_BITS = 16, WORDS = 16, ROW_PATTERNS = 1 << SIDE };
static const u64 TOP_BITS = 0x8000800080008000;

typedef struct {
  u64 rows[SIDE][ROW_PATTERNS][WORDS];  // The first row's also hold the constant terms.
  u64 costs[WORDS][MOST_JUMPS];
  u64 dearest[WORDS];  // The most that any one jump costs.
  short weights[WORDS * LANES][PLACES];
  int words, learnt;
} Pool;

static Pool *pools;

bool open_pagodas(void) {
  reset_simplex();
  pools = allocate(board.end_count * sizeof(Pool));
  for (int end = 0; pools && end < board.end_count; end++) pools[end].words = pools[end].learnt = 0;
  return pools;
}

static void pack_word(Pool *pool, int word, int end) {
  u64 packed[PLACES] = {0};
  pool->dearest[word] = 0;
  for (int lane = 0; lane < LANES && word * LANES + lane < pool->learnt; lane++) {
    const short *weights = pool->weights[word * LANES + lane];
    int dearest = 0;
    EACH_BIT(place, board.holes) packed[place] += (u64)weights[place] << LANE_BITS * lane;
    for (const Jump *jump = board.jumps; jump < board.jumps + board.jump_count; jump++) {
      int cost = weights[jump->from] + weights[jump->over] - weights[jump->to];
      if (cost > dearest) dearest = cost;
    }
    pool->dearest[word] += (u64)dearest << LANE_BITS * lane;
  }
  for (int each = 0; each < board.jump_count; each++) {
    const Jump *jump = &board.jumps[each];
    pool->costs[word][each] = packed[jump->from] + packed[jump->over] - packed[jump->to];
  }
  for (int row = 0; row < SIDE; row++) {
    pool->rows[row][0][word] = row ? 0 : TOP_BITS - packed[end];
    for (int pegs = 1; pegs < ROW_PATTERNS; pegs++) {
      u64 others = pool->rows[row][pegs & (pegs - 1)][word];
      pool->rows[row][pegs][word] = others + packed[8 * row + lowest_bit(pegs)];
    }
  }
}

static inline u64 weigh(const Pool *pool, int word, Holes pegs) {
  u64 total = 0;
  for (int row = 0; row < SIDE; row++) total += pool->rows[row][(u8)(pegs >> 8 * row)][word];
  return total;
}

static bool is_open(const Pool *pool, Holes pegs) {
  for (int word = 0; word < pool->words; word++) {
    if (~weigh(pool, word, pegs) & TOP_BITS) return false;
  }
  return true;
}

bool learn_from(Holes pegs) {
  bool found = false;
  for (int end = 0; end < board.end_count; end++) {
    Pool *pool = &pools[end];
    int weights[PLACES];
    if (!is_open(pool, pegs) || !find_pagoda(pegs, board.ends[end], weights)) continue;
    int slot = pool->learnt++ % (WORDS * LANES);  // In a full pool, the oldest gives way.
    EACH_BIT(place, board.holes) pool->weights[slot][place] = (short)weights[place];
    if (slot / LANES == pool->words) pool->words++;
    pack_word(pool, slot / LANES, board.ends[end]);
    found = true;
  }
  return found;
}

// Of the jumps whose bits are in `asked`, those that leave this pool's end open.
static u64 keeping_open(const Pool *pool, Holes pegs, const u8 *jumps, u64 asked) {
  for (int word = 0; word < pool->words && asked; word++) {
    u64 weight = weigh(pool, word, pegs);
    if (!(~(weight - pool->dearest[word]) & TOP_BITS)) continue;
    if (~weight & TOP_BITS) return 0;
    EACH_BIT(each, asked) {
      asked ^= (u64)((~(weight - pool->costs[word][jumps[each]]) & TOP_BITS) != 0) << each;
    }
  }
  return asked;
}

int list_hopeful_jumps(Holes pegs, u8 *jumps) {
  // A line of three holes allows one jump at most, so there are fewer than 64.
  u64 all = bit(list_jumps(pegs, jumps)) - 1, hopeful = 0;
  for (int end = 0; end < board.end_count; end++) {
    hopeful |= keeping_open(&pools[end], pegs, jumps, all & ~hopeful);
  }
  int count = 0;
  EACH_BIT(each, hopeful) jumps[count++] = jumps[each];
  return count;
}
