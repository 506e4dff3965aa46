// What the judge is told of a position in which a card is about to be turned. Each fact is the
// number of a row of its weights. After a change here, run `python -m scripts.klondike`.
#pragma once

#include "blind.h"

// Where a card is. At draw 1, all the talon is at hand.
enum { AT_HOME, IN_A_RUN, BASE, ON_A_PILE, HIDDEN, AT_HAND, IN_PROSPECT, LOCKED, STATES };

enum {
  LANE_COUNT = DECK_SIZE / 2,
  LANE_CODES = STATES * (STATES + 1) / 2 * 3,  // Where its twins are, and how many are bare.
  EXIT_CODES = 27,  // How many could go home: of those in runs, the hidden, and the rest.
  LINK_CODES = STATES * 2,
  TALLIES = 10,
  TALLY_CODES = 112,
  FACTS = 4,
  // The facts of a card, in one series.
  TWIN_ROWS = 0,
  PROSPECT_ROWS = TWIN_ROWS + (STATES - 1) * STATES,
  RANK_ROWS = PROSPECT_ROWS + 4 * 9,
  DEPTH_ROWS = RANK_ROWS + 4 * RANKS,
  ORDER_ROWS = DEPTH_ROWS + COLUMNS,
  FACT_CODES = ORDER_ROWS + 2 * TALON_SIZE,
};

typedef struct {
  Cards in_play;  // Those that have facts: all but the ones at home.
  u8 facts[DECK_SIZE][FACTS];
  u8 lanes[LANE_COUNT], exits[LANE_COUNT];
  u8 links[DECK_SIZE];  // How a card stands in the way of its suit.
  u8 tallies[TALLIES];  // Of the whole table. The first is of the empty columns.
} Features;

// `cover` has just left its pile.
void describe_turn(const Position *position, int cover, Features *features);
