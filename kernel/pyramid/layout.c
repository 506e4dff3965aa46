#include "layout.h"

#include "../budget.h"

enum { NO_CARD = PLACES };

static int rank_of(int card) { return card / 4 + 1; }

static bool read_place(Layout *layout, int place, u64 *seen) {
  int card = read_byte();
  if (card == NO_CARD) return place < PYRAMID_SIZE;
  if (card > NO_CARD || *seen & bit(card)) return false;
  layout->cards[place] = (u8)card;
  layout->held |= bit(place);
  *seen |= bit(card);
  return true;
}

// Cards leave in pairs, and only when nothing covers them.
static bool could_arise(Places held, u64 cards) {
  for (int rank = 1; rank < KING; rank++) {
    int partners = count_bits(cards >> 4 * (KING - rank - 1) & 15);
    if (count_bits(cards >> 4 * (rank - 1) & 15) != partners) return false;
  }
  EACH_BIT(place, PYRAMID & ~held) {
    if (!(uncovered(held | bit(place)) & bit(place))) return false;
  }
  return true;
}

bool read_places(Layout *layout) {
  *layout = (Layout){0};
  u64 seen = 0;
  int recycles = read_byte();
  for (int place = 0; place < PYRAMID_SIZE; place++) {
    if (!read_place(layout, place, &seen)) return false;
  }
  int waste = read_byte(), talon = read_byte();
  if (recycles > RECYCLES || talon > TALON_SIZE || waste > talon) return false;
  for (int place = PYRAMID_SIZE; place < PYRAMID_SIZE + talon; place++) {
    if (!read_place(layout, place, &seen)) return false;
  }
  layout->time = (RECYCLES - recycles) * PASS + PYRAMID_SIZE + waste;
  return could_arise(layout->held, seen);
}

bool read_unseen_places(Layout *layout) {
  u64 unseen = 0;
  for (int count = read_byte(); count; count--) {
    int card = read_byte();
    if (card >= NO_CARD) return false;
    unseen |= bit(card);
  }
  EACH_BIT(place, layout->held & ~PYRAMID) {
    if (unseen & bit(layout->cards[place])) layout->unseen |= bit(place);
  }
  return true;
}

void shuffle_unseen_places(Layout *layout) {
  u8 *slots[TALON_SIZE];
  int count = 0;
  EACH_BIT(place, layout->unseen) slots[count++] = &layout->cards[place];
  shuffle_slots(slots, count);
}

Position position_from(const Layout *layout) {
  ranks = (Ranks){0};
  EACH_BIT(place, layout->held) {
    ranks.rank[place] = (u8)rank_of(layout->cards[place]);
    ranks.of_rank[ranks.rank[place]] |= bit(place);
  }
  Places cards = layout->held & (PYRAMID | ~ranks.of_rank[KING]);
  return position_at(without_kings(cards), layout->time);
}
