// Gin Rummy. Its ranks run from the ace to the king.
#pragma once

#include "../game.h"

enum { OKLAHOMA = 1 };
enum { KNOCK = CARD_BITS, NO_CARD = UNSEEN };  // A knock's step is this and its discard.
enum { WINS_HAND, GOES_GIN, UNDERCUTS, IS_UNDERCUT, FEEDS, IS_GINNED };
// A seat's clues are the cards that it threw, those that it left on the discards, and its latest.
enum { THROWN, LEFT, LAST_THROWN, LAST_LEFT };

static inline Cards in_runs(Cards cards) {
  Cards lowest = cards & cards >> 1 & cards >> 2;
  return lowest | lowest << 1 | lowest << 2;
}

static inline Cards beside(Cards cards) { return (cards << 1 | cards >> 1) & DECK; }

// The cards that would make a run with two of these; and a run or a set.
static inline Cards run_outs(Cards cards) {
  return ((cards << 1 & (cards << 2 | cards >> 1)) | (cards >> 1 & cards >> 2)) & DECK;
}

static inline Cards outs_of(Cards cards) { return run_outs(cards) | ranks_with_two(cards); }

typedef struct {
  Cards sets, runs;
} Melds;

// For least deadwood, after laying off on the knocker's melds. What is laid off counts as a run.
Melds best_melds(Cards cards, Melds knockers);

static inline Cards deadwood_in(Cards cards) {
  Melds melds = best_melds(cards, (Melds){0});
  return cards & ~melds.sets & ~melds.runs;
}

void choose_in_gin(const Hand *hand, Choices *choices);
void describe_in_gin(const Hand *hand, int seat, Signs *signs);
extern const Network GIN_NETWORK;
