// Hearts. Its ranks run from the two to the ace.
#pragma once

#include "../game.h"

enum { JACK_COUNTS = 1, QUEEN_BREAKS = 2 };
enum { FIRST_LEAD = 0, JACK = 16 * DIAMONDS + 9, QUEEN = 16 * SPADES + 10, ALL_PASSED = 12 };
enum { TAKES_TRICK, TAKES_QUEEN, TAKES_JACK, SHOOTS, SUFFERS_MOON, TAKES_NOTHING };
// A seat's clues are the cards that would have been:
enum { HIGHER_DUCK, A_DUCK, HIGHER_WINNER, LOWER_LEAD, HIGHER_LEAD, HIGHER_THROW, OTHER_THROW, OTHER_LEAD };

static const Cards PENALTIES = (Cards)0x1fff << 16 * HEARTS | (Cards)1 << QUEEN;

static inline int points_in(Cards cards) {
  return count_bits(cards & PENALTIES) + 12 * (int)(cards >> QUEEN & 1);
}

static inline bool is_passing(const Hand *hand) { return hand->hearts.passes < ALL_PASSED; }
static inline bool is_first_trick(const Hand *hand) { return hand->gone == hand->hearts.trick; }

Cards playable(const Hand *hand);
Cards passed_to(const Hand *hand, int seat);

void choose_in_hearts(const Hand *hand, Choices *choices);
void describe_in_hearts(const Hand *hand, int seat, Signs *signs);
extern const Network HEARTS_NETWORK;
