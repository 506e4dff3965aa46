// One hand of a game against the computer, with every card placed.
#pragma once

#include "../kernel.h"

// A card is sixteen times its suit, and its rank from 0. So a run is a shift.
typedef u64 Cards;

enum { CLUBS, DIAMONDS, HEARTS, SPADES, SUITS };
enum { SEATS = 4, DECK_SIZE = 52, CARD_BITS = 64, CLUES = 8, RECALLED = 3 };
// Steps that are no card. UNSEEN is a card that an opponent passes.
enum { UNSEEN = 63, DRAW = 128, TAKE, PASS };

static const Cards DECK = 0x1fff1fff1fff1fff, LOWEST = 0x0001000100010001;

static inline int suit_of(int card) { return card >> 4; }
static inline int rank_of(int card) { return card & 15; }
static inline Cards whole_suit(int suit) { return (Cards)0x1fff << 16 * suit; }
static inline Cards whole_rank(int card) { return LOWEST << rank_of(card); }
static inline Cards above(int card) { return whole_suit(suit_of(card)) & -bit(card) & ~bit(card); }
static inline Cards below(int card) { return whole_suit(suit_of(card)) & (bit(card) - 1); }
static inline int least(int one, int other) { return one < other ? one : other; }

// Every card of those ranks that have at least one card, or two, among these.
static inline Cards ranks_with_one(Cards cards) {
  cards |= cards >> 32;
  return ((cards | cards >> 16) & 0x1fff) * LOWEST;
}

static inline Cards ranks_with_two(Cards cards) {
  Cards both = cards & cards >> 32, either = cards | cards >> 32;
  return ((both | both >> 16 | (either & either >> 16)) & 0x1fff) * LOWEST;
}

// With aces low: an ace counts 1, a court card 10, and any other its number.
static inline int face_value(int card) { return least(rank_of(card) + 1, 10); }

static inline int face_values(Cards cards) {
  return count_bits(cards & 0x155 * LOWEST) + 2 * count_bits(cards & 0x1e66 * LOWEST) +
         4 * count_bits(cards & 0x78 * LOWEST) + 8 * count_bits(cards & 0x1f80 * LOWEST);
}

// At most so many of a seat's cards are among these, since it drew when they would have fitted.
typedef struct {
  Cards cards;
  int most;
} Lack;

typedef struct {
  Cards held[SEATS];
  u8 stock[DECK_SIZE];  // The next to be drawn is last.
  u64 luck;             // For a shuffle in the middle of the hand.
  u8 plain;             // A bit for each seat that has a plain player's habits.
  bool is_naive;        // Whether those seats also play by the simplest rule of thumb.

  // All the rest is seen by everyone, but for Hearts' passes.
  u8 seats, turn, rules, stock_size, size[SEATS];
  u8 seasoned;                // A bit for each seat that has shown that it isn't plain.
  Cards gone;                 // Played or discarded.
  Cards barred[SEATS + 1];    // What each seat can't hold, and then the stock.
  Cards clues[SEATS][CLUES];  // Cards with which a seat might have played otherwise.
  bool is_over;
  int points[SEATS];
  float shame[SEATS];  // As a chance of the match: what a seat would give to have ended otherwise.
  u8 events;  // A bit for each thing that has befallen seat 0. A hint's reason is told from them.
  u8 turns;   // Or tricks, since the events were cleared.
  union {
    struct {
      Cards passed[SEATS], laid[SEATS], taken[SEATS], trick;
      u8 direction, passes, in_trick, top, taker;
      bool is_broken;
    } hearts;
    struct {
      Cards shown[2];  // Taken from the discards, and still held.
      u8 upcard, just_taken, passes, limit, stakes;
      bool is_opening, has_drawn;
    } gin;
    struct {
      Lack lacks[SEATS][RECALLED];
      u8 top, suit, way, owed, shuffles, drawn[SEATS];
      bool is_drawing;
    } eights;
  };
} Hand;

static inline bool is_plain(const Hand *hand) { return hand->plain >> hand->turn & 1; }

static inline void befall(Hand *hand, int event, bool does) { hand->events |= does << event; }

static inline void draw_from_stock(Hand *hand) {
  if (!hand->stock_size) return;
  hand->held[hand->turn] |= bit(hand->stock[--hand->stock_size]);
  hand->size[hand->turn]++;
}

static inline void lay_down(Hand *hand, int card) {
  hand->held[hand->turn] &= ~bit(card);
  hand->size[hand->turn]--;
}
