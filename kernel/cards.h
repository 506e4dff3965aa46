// Sets of cards as bits, laid out so that the rules are shifts.
//
// Each rank has four bits, in two *lanes* of two. A lane holds *twins*: cards of one rank and
// colour. The colours swap lanes at each rank, so a card builds on the lane four bits above it.
#pragma once

#include "kernel.h"

typedef u64 Cards;

enum { RANKS = 13, DECK_SIZE = 52 };

static const Cards DECK = 0xfffffffffffff, ACES = 0xf, KINGS = 0xf000000000000;
static const Cards LANES = 0x5555555555555;  // The first bit of each.

// The host counts cards by rank, then clubs, diamonds, hearts, spades.
static inline int card_from_host(int card) {
  static const u8 PLACE[4] = {0, 2, 3, 1};
  return (card & ~3) | (PLACE[card & 3] ^ (card >> 1 & 2));
}

static inline int card_for_host(int card) {
  static const u8 SUIT[4] = {0, 3, 1, 2};
  return (card & ~3) | SUIT[(card & 3) ^ (card >> 1 & 2)];
}

// In the kernel's own order of suits.
static inline int suit_of(int card) { return (card & 3) ^ (card >> 1 & 2); }

static inline Cards whole_suit(int card) {
  int suit = suit_of(card);
  return (0x1010101010101 << suit) | (0x0101010101010 << (suit ^ 2));
}

// From the request, which gives the height of each. False if one is too high.
static inline bool read_foundations(Cards *home) {
  *home = 0;
  for (int suit = 0; suit < 4; suit++) {
    int height = read_byte();
    if (height > RANKS) return false;
    *home |= whole_suit(card_from_host(suit)) & (bit(4 * height) - 1);
  }
  return true;
}

static inline Cards higher_in_suit(int card) { return whole_suit(card) & -bit(card + 1); }
static inline Cards lower_in_suit(int card) { return whole_suit(card) & (bit(card) - 1); }

static inline Cards next_in_suit(Cards cards) {
  return ((cards & 0x333333333333) << 6) | ((cards & 0xcccccccccccc) << 2);
}

static inline Cards previous_in_suit(Cards cards) {
  return (cards >> 6 & 0x333333333333) | (cards >> 2 & 0xcccccccccccc);
}

static inline Cards next_home(Cards home) { return (next_in_suit(home) | ACES) & ~home; }

static inline Cards lanes_with_any(Cards cards) { return (cards | cards >> 1) & LANES; }
static inline Cards lanes_with_both(Cards cards) { return cards & cards >> 1 & LANES; }
static inline Cards cards_of(Cards lanes) { return lanes * 3; }

// The lanes in which the first set has more cards than the second.
static inline Cards lanes_with_more(Cards cards, Cards others) {
  return (lanes_with_any(cards) & ~lanes_with_any(others)) |
         (lanes_with_both(cards) & ~lanes_with_both(others));
}

// The cards that may go home by force, and never come back: those at most two above both
// foundations of the other colour, and three above the other of their own. Whatever could lie on
// such a card, or on that in turn, is home or could go there instead. So any win can be replayed
// without them in the columns.
static inline Cards safe_cards(Cards home) {
  Cards full = lanes_with_both(home), ready = (full << 8 | 0x55) & (full << 12 | 0x555);
  // The other colour two ranks down, and its own three down, are both in the other lane.
  return cards_of((ready & 0x1111111111111) << 2 | (ready & 0x4444444444444) >> 2);
}
