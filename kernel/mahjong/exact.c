// The order of moves never matters, only which tiles are partners: a pair that can go may as well
// go now, since that blocks nothing. So the search decides, kind by kind, which of the three ways
// to pair its four tiles, and tests each choice with an easier game. Both ideas are from Michiel de
// Bondt's "Solving Mahjong Solitaire boards with peeking".
#include "exact.h"

#include "../budget.h"

enum { RESTART_UNIT = 200, WAYS = 3, UNDECIDED = 0, ALL_FOUR = 15, NO_KIND = -1 };

// For each kind, the ranks of one of its pairs. The other two tiles are the other pair.
static u8 pairing[KINDS];
// How often deciding each kind has led nowhere. It outlasts a restart, which then begins with the
// kinds that matter, so that a proof of loss isn't repeated for each way to pair the rest.
static u32 failures[KINDS];
static Clearance *found;

typedef struct {
  Heap heap;
  u8 guess[KINDS];  // The ranks of the pair that went first, in an undecided kind.
  u64 begun;        // The kinds that have such a guess.
  u64 split;        // Those of them that then had to lose a tile alone.
} Sweep;

static void take(Sweep *sweep, int kind, int ranks) {
  TilePair pair = pair_of(kind, ranks);
  if (!sweep->split) found->pairs[found->length++] = pair;
  take_tiles(&sweep->heap, pair);
}

static int lowest_two(int ranks) {
  int rest = ranks & (ranks - 1);
  return (ranks & -ranks) | (rest & -rest);
}

static bool take_certain_pairs(Sweep *sweep) {
  int before = sweep->heap.tiles;
  EACH_BIT(kind, sweep->heap.matched) {
    int free = sweep->heap.free[kind], one = pairing[kind], other = ALL_FOUR ^ one;
    if (is_safe_kind(&sweep->heap, kind)) take(sweep, kind, lowest_two(free));
    else if (one && (free & one) == one) take(sweep, kind, one);
    else if (one && (free & other) == other) take(sweep, kind, other);
  }
  return sweep->heap.tiles < before;
}

static bool take_a_guess(Sweep *sweep) {
  int best_kind = NO_KIND, best_ranks = 0, best = -1;
  EACH_BIT(kind, sweep->heap.matched) {
    if (pairing[kind]) continue;
    int free = sweep->heap.free[kind], three = count_bits(free) == 3;
    for (int rest = free; rest; rest = three ? rest & (rest - 1) : 0) {
      int ranks = three ? free ^ (rest & -rest) : free;
      int score = worth_of(pair_of(kind, ranks)) + 16 * three;
      if (score > best) best = score, best_kind = kind, best_ranks = ranks;
    }
  }
  if (best_kind == NO_KIND) return false;
  sweep->guess[best_kind] = (u8)best_ranks;
  sweep->begun |= bit(best_kind);
  take(sweep, best_kind, best_ranks);
  return true;
}

static bool take_one_alone(Sweep *sweep) {
  int chosen = NO_KIND;
  EACH_BIT(kind, sweep->begun) {
    if (!sweep->heap.free[kind]) continue;
    if (chosen == NO_KIND || failures[kind] > failures[chosen]) chosen = kind;
    if (sweep->split & bit(kind)) {
      chosen = kind;
      break;
    }
  }
  if (chosen == NO_KIND) return false;
  sweep->split |= bit(chosen);
  take_tile(&sweep->heap, mahjong.alike[chosen].places[lowest_bit(sweep->heap.free[chosen])]);
  return true;
}

// The easier game: once an undecided kind has lost a pair, its other tiles may go singly. That can't
// miss a win. Take the first move of a real win whose tiles aren't both gone when this stops. All
// that went before them has gone, so they are free, and one of the three rules would take them.
static bool sweep_clears(Sweep *sweep) {
  found->length = 0;
  while (take_certain_pairs(sweep) || take_a_guess(sweep) || take_one_alone(sweep)) {}
  return !sweep->heap.tiles;
}

static int most_troublesome(u64 kinds) {
  int chosen = NO_KIND;
  u32 most = 0;
  EACH_BIT(kind, kinds) {
    u32 trouble = 4 * failures[kind] + noise(8);
    if (chosen == NO_KIND || trouble > most) chosen = kind, most = trouble;
  }
  return chosen;
}

static Verdict decide(const void *start) {
  if (!spend_node()) return UNKNOWN;
  Sweep sweep = {.heap = *(const Heap *)start};
  if (!sweep_clears(&sweep)) return LOST;
  if (!sweep.split) return WON;  // No tile went alone, so it was the real game.
  int kind = most_troublesome(sweep.split), guess = sweep.guess[kind];
  // The first tile goes with each of the others in turn, and last as in the guess that failed.
  int guessed = lowest_bit((guess & 1 ? guess : ALL_FOUR ^ guess) >> 1), flip = noise(2);
  Verdict verdict = LOST;
  for (int way = 1; way <= WAYS && verdict == LOST; way++) {
    pairing[kind] = 1 | 2 << (guessed + (flip ? 2 * way : way)) % WAYS;
    verdict = decide(start);
  }
  pairing[kind] = UNDECIDED;
  failures[kind] += verdict == LOST;
  return verdict;
}

Verdict find_clearance(u64 nodes, Clearance *line) {
  Heap start = whole_heap();
  __builtin_memset(failures, 0, sizeof failures);
  found = line;
  return with_restarts(decide, &start, RESTART_UNIT, nodes);
}

static bool is_free(const Heap *heap, int place) {
  return heap->free[mahjong.kind[place]] & bit(mahjong.rank[place]);
}

void tidy_clearance(Clearance *line) {
  Heap heap = whole_heap();
  TilePair *end = line->pairs + line->length;
  for (TilePair *next = line->pairs; next < end; next++) {
    TilePair *best = next;
    int most = -1;
    for (TilePair *pair = next; pair < end; pair++) {
      if (!is_free(&heap, pair->one) || !is_free(&heap, pair->other)) continue;
      int score = worth_of(*pair) + 1000 * is_safe_kind(&heap, mahjong.kind[pair->one]);
      if (score > most) most = score, best = pair;
    }
    TilePair chosen = *best;
    *best = *next;
    *next = chosen;
    take_tiles(&heap, chosen);
  }
}
