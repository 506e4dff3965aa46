// How far a position is from a win. Most of it is a sum over what lies on what, so a move changes
// it in a few terms.
#pragma once

#include "position.h"

enum { BLOCKS_TOLD_APART = 6, SPACES_TOLD_APART = 4 };

typedef struct {
  int off_suit;                 // A card on the next rank of another suit.
  int gap, by_rank;             // On any other face-up card, and more for each rank that it has.
  int inverted, king;           // More if it is the higher of the two, and if it is a king.
  int same_rank;                // More if they are of one rank.
  int hidden;                   // On a face-down card.
  int hidden_fit, hidden_suit;  // Less if that is of the next rank, and of its suit too.
  int on_floor, king_on_floor;
  int run;   // Less, in sixteenths, for each pair of cards in one suited run.
  int suit;  // For each suit still to be taken away.
  int few_blocks[BLOCKS_TOLD_APART];  // Less for a column of 0, 1, 2… blocks.
  int spaces[SPACES_TOLD_APART];      // Less for the first, second… empty column.
  int ace_on_top;
  int next_fit, next_suit;  // Less for a top card that the next deal will build on.
  int move, delay;          // For each move made, and more for one made before any card is turned.
  int straying;             // For not using a column that the last move only opened. It isn't kept.
} Weights;

// For a search that knows every card, a plain player who doesn't peek, and fair hints.
extern const Weights SIGHTED, BLIND, FAIR;

typedef struct {
  Weights weights;
  short pair[HIDDEN_FACE][FACES];
  short blocks[CARDS + 1], spaces[COLUMNS + 2];
  short top[MOST_DEALS + 1][COLUMNS][HIDDEN_FACE];
} Costs;

extern Costs costs;

// Call it again if the stock changes, if the weights are SIGHTED.
void set_costs(const Weights *weights);
int disorder(const Position *position);

static inline int pair_cost(int card, int parent) { return costs.pair[faces[card]][faces[parent]]; }

static inline int run_bonus(int length) {
  return costs.weights.run * length * (length - 1) / 32;
}
