// Crazy Eights. Its ranks run from the ace to the king.
#pragma once

#include "../game.h"

enum { DRAWS_BY_CHOICE = 1, ACTION_CARDS = 2 };
enum { ACE = 0, TWO = 1, EIGHT = 7, QUEEN = 11 };
// An eight's step is this, four times its own suit, and the suit that it names.
enum { NAMING = CARD_BITS };
enum { GOES_OUT, FORCES_DRAW, MUST_DRAW, CAUGHT_WITH_EIGHT, NEXT_GOES_OUT };
// A seat's clues, from its latest play: the suit that it left the next player, what else fitted, the
// higher cards that did, and what fitted when it played an eight.
enum { SUIT_LEFT, FITTED, HIGHER, BEFORE_EIGHT, SUIT_SWITCHED_TO, SUIT_SWITCHED_FROM };

static const Cards EIGHTS = 0x0080008000800080;

static inline Cards fitting(int card, int suit) { return EIGHTS | whole_rank(card) | whole_suit(suit); }

static inline Cards what_fits(const Hand *hand) {
  return hand->eights.owed ? whole_rank(TWO) : fitting(hand->eights.top, hand->eights.suit);
}

static inline int points_of(Cards cards) { return face_values(cards) + 42 * count_bits(cards & EIGHTS); }
static inline int next_seat(const Hand *hand, int seat) { return (seat + hand->eights.way) % hand->seats; }

void choose_in_eights(const Hand *hand, Choices *choices);
void describe_in_eights(const Hand *hand, int seat, Signs *signs);
extern const Network EIGHTS_NETWORK;
