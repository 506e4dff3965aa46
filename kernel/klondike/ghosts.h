// In a relaxed game a card that has gone home never comes back, but stays on as a *ghost*. A step
// is allowed if the face-up cards could *stand* after it, each on a parent, with the help of any
// ghosts. No one asks how the ghosts would get there, which is what makes the game easier.
#pragma once

#include "../cards.h"

typedef struct {
  Cards covers;  // These need no parent.
  Cards ghosts;
  Cards binding;  // The ghosts that must be on the table if a lower card of their suit is.
  int room;       // Columns for kings.
} Ground;

static inline Cards short_lanes(const Ground *ground, Cards cards) {
  return lanes_with_more((cards & ~ground->covers) << 4, cards);
}

static inline bool kings_fit(const Ground *ground, Cards cards) {
  return count_bits(cards & ~ground->covers & KINGS) <= ground->room;
}

static inline Cards with_ghost(const Ground *ground, Cards cards, int ghost) {
  return cards | bit(ghost) | (higher_in_suit(ghost) & ground->binding);
}

// Each lane that is short must be filled by one of its two cards, so trying both misses nothing.
static inline bool stands(const Ground *ground, Cards cards) {
  for (;;) {
    Cards lacking = short_lanes(ground, cards), spare = ground->ghosts & ~cards;
    if (!lacking) return kings_fit(ground, cards);
    if (lacking & ~lanes_with_any(spare)) return false;
    spare &= cards_of(lacking & -lacking);
    if (spare & (spare - 1) && stands(ground, with_ghost(ground, cards, highest_bit(spare)))) {
      return true;
    }
    cards = with_ghost(ground, cards, lowest_bit(spare));
  }
}

enum { MOST_SUPPORTS = 64 };

// Sets of talon cards, none of which holds another.
typedef struct {
  int count;
  bool overflowed;
  Cards sets[MOST_SUPPORTS];
} Supports;

// Finds each least set of talon cards that, with ghosts, would let the cards stand.
static inline void find_supports(const Ground *ground, Cards cards, Cards talon, Supports *found) {
  Cards used = cards & talon, lacking = short_lanes(ground, cards);
  Cards spare = (ground->ghosts | talon) & ~cards;
  if (lacking & ~lanes_with_any(spare) || !kings_fit(ground, cards)) return;
  for (int place = 0; place < found->count; place++) {
    if (!(found->sets[place] & ~used)) return;
  }
  if (lacking) {
    EACH_BIT(card, spare & cards_of(lacking & -lacking)) {
      find_supports(ground, with_ghost(ground, cards, card), talon, found);
    }
    return;
  }
  for (int place = found->count - 1; place >= 0; place--) {
    if (!(used & ~found->sets[place])) found->sets[place] = found->sets[--found->count];
  }
  if (found->count == MOST_SUPPORTS) found->overflowed = true;
  else found->sets[found->count++] = used;
}
