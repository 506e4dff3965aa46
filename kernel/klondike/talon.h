// The talon is the waste and the stock together. Its order never changes, so each card keeps one
// *place* in it, and a move plays any card that drawing and recycling can bring to the top.
#pragma once

#include "../kernel.h"

enum { TALON_SIZE = 24, UNLIMITED = 31 };

typedef u32 Places;

static const Places ALL_PLACES = (1 << TALON_SIZE) - 1;

// All that matters of how far the stock has been turned.
typedef struct {
  Places now;    // Can be played on this pass.
  Places later;  // Can be played at the cost of one recycle.
  int recycles;
} Reach;

// The cards that come to the top as this stock is drawn.
static inline Places tops_of(Places stock, int draw) {
  if (draw == 1 || !stock) return stock;
  Places tops = (Places)bit(highest_bit(stock));
  for (; stock; stock &= stock - 1) {
    stock &= stock - 1;
    stock &= stock - 1;
    tops |= stock & -stock;
  }
  return tops;
}

static inline Reach make_reach(Places left, Places now, int recycles, int draw) {
  Places later = recycles ? tops_of(left, draw) : 0;
  // No card costs more than one recycle, so one for each is as good as no limit.
  if (recycles >= count_bits(left)) return (Reach){now | later, 0, UNLIMITED};
  return (Reach){now, later & ~now, recycles};
}

// With every place below `cursor` in the waste.
static inline Reach reach_from(Places left, int cursor, int recycles, int draw) {
  Places waste = left & (Places)(bit(cursor) - 1);
  Places top = waste ? (Places)bit(highest_bit(waste)) : 0;
  return make_reach(left, top | tops_of(left & ~waste, draw), recycles, draw);
}

// A card that is within reach on this pass is never worth a recycle: the talon ends up the same.
static inline int recycles_after(Reach reach, int place) {
  return reach.recycles - !(reach.now >> place & 1);
}
