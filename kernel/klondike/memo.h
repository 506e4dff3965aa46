// What has been proved of each position.
//
// The key leaves out how far the stock has been turned. Every win from a position begins its use
// of the talon with some one card, so an entry lists the cards that are known to begin none.
#pragma once

#include "../table.h"
#include "position.h"

extern Table memo;

// The low half of a value is what is lost: the places, and the recycles that were in hand. The
// high half belongs to the relaxed search.
static const u64 LOSS_KNOWN = 1 << 29, LOSS_BITS = 0xffffffff;

static inline u64 memo_key(const Position *position, int level) {
  // At draw 1 one entry serves for any count, since a recycle more puts every card within reach.
  u64 recycles = deal.draw == 1 ? 0 : position->reach.recycles;
  return position->key | (recycles << 3 | level) << MARKS_SHIFT;
}

static inline int recycles_in(u64 value) { return value >> TALON_SIZE & UNLIMITED; }

// Puts out of reach the cards that are known to lose. False if that leaves no way to win.
static inline bool narrow(Reach *reach, u64 value) {
  if (!(value & LOSS_KNOWN) || recycles_in(value) < reach->recycles) return true;
  if (recycles_in(value) > reach->recycles) return false;
  reach->now &= ~(Places)value;
  reach->later = 0;
  return reach->now & ALL_PLACES;
}

// A card that was narrowed away earlier in the line loses here too, or it would have won there.
static inline void record_loss(u64 key, Reach reach) {
  u64 value = look_up(&memo, key);
  if (value & LOSS_KNOWN && recycles_in(value) > reach.recycles) return;
  if (recycles_in(value) != reach.recycles) value &= ~LOSS_BITS;
  store(&memo, key, value | LOSS_KNOWN | (u64)reach.recycles << TALON_SIZE | reach.now);
}
