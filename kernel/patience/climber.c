#include "climber.h"

#include "../budget.h"

enum { FORESIGHT = 7, FOR_A_WIN = 100000 };

// Found by stochastic descent, for the most wins at Golf and TriPeaks. For each card played:
enum { FOR_A_CARD = 100, FOR_EACH_BURIED = 80, FOR_NEED = 294, FOR_A_SPENT_LINK = 371 };
enum { FOR_FEW_LINKS = 296, FOR_EACH_ALIKE = -31, FOR_EACH_UNSEEN_ALIKE = -33 };
// And where the run ends: for a card that turns up, and if any draw would begin another run.
enum { FOR_A_NEW_CARD = 82, FOR_A_SURE_START = 458 };

// What the player makes of each rank, from counting the cards. A card's *links* are those of the
// ranks beside it, one of which must go just before it.
typedef struct {
  int played[RANKS], as_a_start[RANKS];
  u64 hidden;
} Worths;

static int sum_beside(const int *counts, int rank) {
  int lower = rank || climb.wraps ? counts[(rank + RANKS - 1) % RANKS] : 0;
  return lower + (rank < RANKS - 1 || climb.wraps ? counts[(rank + 1) % RANKS] : 0);
}

static Worths worths_in(Position at, u64 hidden) {
  Worths worths = {.hidden = hidden};
  int seen[RANKS], all[RANKS], need[RANKS], unseen = 0;
  for (int rank = 0; rank < RANKS; rank++) {
    u64 cards = at.left & climb.of_rank[rank];
    seen[rank] = count_bits(cards & ~hidden);
    all[rank] = count_bits(cards) + climb.to_come[at.drawn][rank];
    unseen += all[rank] - seen[rank];
  }
  for (int rank = 0; rank < RANKS; rank++) {
    need[rank] = 64 * seen[rank] / (sum_beside(all, rank) + 1);
  }
  for (int rank = 0; rank < RANKS; rank++) {
    int to_see = all[rank] - seen[rank];
    int worth = (FOR_NEED * need[rank] - FOR_A_SPENT_LINK * sum_beside(need, rank)) / 64;
    worth += FOR_EACH_ALIKE * seen[rank] + FOR_EACH_UNSEEN_ALIKE * to_see;
    worths.played[rank] = FOR_A_CARD + worth + FOR_FEW_LINKS / (sum_beside(all, rank) + 1);
    worths.as_a_start[rank] = FOR_A_SURE_START * to_see / (unseen + 1);
  }
  return worths;
}

static int worth_of_stopping(const Worths *worths, u64 free) {
  u32 ranks = 0;
  EACH_BIT(place, free & ~worths->hidden) ranks |= 1 << climb.cards[place] / 4;
  u32 corners = climb.wraps ? ranks >> (RANKS - 1) | ranks << (RANKS - 1) : 0;
  int worth = FOR_A_NEW_CARD * count_bits(free & worths->hidden);
  EACH_BIT(rank, (ranks << 1 | ranks >> 1 | corners) & (bit(RANKS) - 1)) {
    worth += worths->as_a_start[rank];
  }
  return worth;
}

static u64 free_after(u64 free, int place, u64 left) {
  return (free ^ bit(place)) | free_among(climb.lies_on[place], left);
}

// Leaves `first` alone if no run is better than a draw.
static int best_run(const Worths *worths, Position at, u64 free, int depth, int *first) {
  if (!at.left) return FOR_A_WIN;
  int best = worth_of_stopping(worths, free), unused;
  EACH_BIT(place, depth ? free & ~worths->hidden & neighbours_of(at.top) : 0) {
    Position next = after(at, place);
    int worth = worths->played[next.top] + FOR_EACH_BURIED * climb.buries[place];
    worth += best_run(worths, next, free_after(free, place, next.left), depth - 1, &unused);
    // With no draw left, any card is better than none.
    bool must_play = at.drawn == climb.stock_size && depth == FORESIGHT && *first == DRAW;
    if (worth > best || must_play) best = worth, *first = place;
  }
  return best;
}

int climb_with_care(Position at) {
  for (u64 free = free_among(at.left, at.left); at.left;) {
    int move = DRAW;
    if (free & neighbours_of(at.top)) {
      Worths worths = worths_in(at, climb.face_down & at.left & ~free);
      best_run(&worths, at, free, FORESIGHT, &move);
    }
    if (move == DRAW && at.drawn == climb.stock_size) break;
    at = after(at, move);
    if (move != DRAW) free = free_after(free, move, at.left);
  }
  return count_bits(at.left);
}

int climb_carelessly(Position at) {
  while (at.left) {
    u64 moves = playable(at);
    for (int skip = random_below(count_bits(moves)); skip--;) moves &= moves - 1;
    if (!moves && at.drawn == climb.stock_size) break;
    at = after(at, moves ? lowest_bit(moves) : DRAW);
  }
  return count_bits(at.left);
}
